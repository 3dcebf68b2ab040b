import type { Renderer } from "pixi.js";
import { equal } from "../../common/objects.ts";
import type { Scene } from "../documents/scene.ts";
import { h } from "../dom.ts";
import { game } from "../game.ts";
import { PIXI } from "../libraries.ts";
import { outlineFrom } from "./barriers.ts";
import type { Sight } from "./sight.ts";
import type { Eye, Lamp, Source } from "./sources.ts";

// Darkness, light and the unseen are one small picture, stretched over the floor. That softens its edges, and costs
// one quad a frame where there is no GPU.

const LONGEST_SIDE = 900;
const [NIGHT, UNSEEN, NIGHT_VISION] = ["#03060f", "#050607", "#2bff7a"];
/** How much of the floor full darkness hides. A GM who sees everything must still be able to read the map. */
const DEPTH = { seen: 0.74, overview: 0.62 };
/** A GM who looks through a token keeps a hint of the rest of the floor. */
const GM_FOG = 0.8;

type Pen = CanvasRenderingContext2D;
/** Opacities, each at a share of the radius. */
type Fade = [share: number, alpha: number][];

const SOFT_EDGE: Fade = [
  [0.8, 1],
  [1, 0],
];

/** Runs `draw` inside a source's cone and line of sight. */
function within(pen: Pen, source: Source, radius: number, draw: () => void): void {
  if (radius <= 0) return;
  const { x, y, facing, spread, body, barriers } = source;
  const [outline, cone] = [new Path2D(), new Path2D()];
  for (const corner of outlineFrom(source, barriers, radius)) outline.lineTo(...corner);
  cone.arc(x, y, radius, facing - spread / 2, facing + spread / 2);
  if (spread < 2 * Math.PI) cone.arc(x, y, body, facing + spread / 2, facing - spread / 2);
  pen.save();
  pen.clip(outline);
  pen.clip(cone);
  draw();
  pen.restore();
}

/** Paints a disc of colour or, with none, rubs one out. */
function glow(pen: Pen, { x, y }: Source, radius: number, fade: Fade, color?: string): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  for (const [share, alpha] of fade)
    gradient.addColorStop(share, new PIXI.Color(color ?? 0).setAlpha(alpha).toRgbaString());
  Object.assign(pen, { fillStyle: gradient, globalCompositeOperation: color ? "source-over" : "destination-out" });
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

function overlay(pen: Pen, { canvas: picture }: Pen, operation: GlobalCompositeOperation): void {
  pen.save();
  pen.resetTransform();
  pen.globalCompositeOperation = operation;
  pen.drawImage(picture, 0, 0);
  pen.restore();
}

function shine(pen: Pen, lamp: Lamp): void {
  const { radius, color, alpha } = lamp;
  if (lamp.negative) return glow(pen, lamp, radius, SOFT_EDGE, UNSEEN);
  const core = lamp.bright / radius;
  const fade = (strength: number): Fade => [
    [core * 0.6, strength * (core > 0 ? 1 : 0.75)],
    [0.55 + core * 0.35, strength * 0.55],
    [1, 0],
  ];
  glow(pen, lamp, radius, fade(1));
  // A light with no colour still pales the floor a little, so that a beam shows on a dark map.
  glow(pen, lamp, radius, fade(color ? alpha * 0.6 : 0.13), color ?? "#fff3d6");
}

function amplify(pen: Pen, eye: Eye): void {
  const scaled = (strength: number): Fade => SOFT_EDGE.map(([share, alpha]) => [share, alpha * strength]);
  glow(pen, eye, eye.inDark, scaled(eye.nightVision ? 0.85 : 0.4));
  if (eye.nightVision) glow(pen, eye, eye.inDark, scaled(0.12), NIGHT_VISION);
}

/** The picture is drawn when a frame needs it, so that many changes at once cost one drawing. */
export class Shade extends PIXI.Sprite {
  /** Counts the changes, for the painter to notice. */
  revision = 0;
  readonly #area: Scene["dimensions"]["rect"];
  readonly #zoom: number;
  #pens: Record<"shade" | "lit" | "fog", Pen> | undefined;
  #sight: Sight | undefined;
  #drawn = 0;

  constructor({ dimensions: { sceneRect } }: Scene) {
    super();
    this.#area = sceneRect;
    this.#zoom = LONGEST_SIDE / Math.max(sceneRect.width, sceneRect.height);
    this.position.set(sceneRect.x, sceneRect.y);
    this.scale.set(1 / this.#zoom);
    this.once("destroyed", () => this.#pens?.shade && this.texture.destroy(true));
  }

  show(sight: Sight): void {
    this.visible = sight.darkness > 0 || sight.lamps.length > 0 || sight.eyes !== null;
    if (!equal(sight, this.#sight)) this.revision++;
    this.#sight = sight;
  }

  override render(renderer: Renderer): void {
    if (this.visible && this.#sight && this.#drawn !== this.revision) {
      this.#drawn = this.revision;
      this.#draw(this.#sight);
    }
    super.render(renderer);
  }

  #newPen(): Pen {
    const [width, height] = [this.#area.width, this.#area.height].map((side) => Math.ceil(side * this.#zoom));
    const pen = h("canvas", { width, height }).getContext("2d", { willReadFrequently: true });
    if (!pen) throw new Error("This browser cannot draw in 2D.");
    return pen;
  }

  #flood(pen: Pen, color: string, alpha: number): void {
    const { x, y, width, height } = this.#area;
    pen.reset();
    pen.scale(this.#zoom, this.#zoom);
    pen.translate(-x, -y);
    pen.fillStyle = new PIXI.Color(color).setAlpha(alpha).toRgbaString();
    pen.fillRect(x, y, width + 1 / this.#zoom, height + 1 / this.#zoom);
  }

  #draw({ darkness, daylight, lamps, eyes }: Sight): void {
    const { shade, lit, fog } = (this.#pens ??= { shade: this.#newPen(), lit: this.#newPen(), fog: this.#newPen() });
    const ordered = lamps.toSorted((a, b) => Number(a.negative) - Number(b.negative));
    this.#flood(shade, NIGHT, darkness * (eyes ? DEPTH.seen : DEPTH.overview));
    for (const eye of darkness > 0 ? (eyes ?? []) : []) within(shade, eye, eye.inDark, () => amplify(shade, eye));
    for (const lamp of ordered) within(shade, lamp, lamp.radius, () => shine(shade, lamp));

    if (eyes) {
      this.#flood(lit, UNSEEN, Number(daylight));
      this.#flood(fog, UNSEEN, game.user.isGM ? GM_FOG : 1);
      for (const lamp of daylight ? [] : lamps.filter(({ negative }) => !negative))
        within(lit, lamp, lamp.radius, () => glow(lit, lamp, lamp.radius, SOFT_EDGE, UNSEEN));
      for (const eye of eyes) {
        const near = Math.max(eye.inDark, eye.body);
        within(fog, eye, eye.inLight, () => overlay(fog, lit, "destination-out"));
        within(fog, eye, near, () => glow(fog, eye, near, SOFT_EDGE));
      }
      for (const lamp of eyes.length > 0 ? lamps.filter(({ vision }) => vision) : [])
        within(fog, lamp, lamp.radius, () => glow(fog, lamp, lamp.radius, SOFT_EDGE));
      overlay(shade, fog, "source-over");
    }
    if (this.texture === PIXI.Texture.EMPTY)
      this.texture = new PIXI.Texture(new PIXI.BaseTexture(shade.canvas, { mipmap: PIXI.MIPMAP_MODES.OFF }));
    this.texture.update();
  }
}
