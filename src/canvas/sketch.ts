import { forgetStamps, type Stamp } from "./stamps.ts";
import type { Point } from "../rules/combat/geometry.ts";

/** Lines, and pooled pictures over them, so that painting again makes no new objects. */
export class Sheet {
  readonly pen = new PIXI.Graphics();
  readonly #sprites: PIXI.Sprite[] = [];
  #used = 0;

  constructor(parent: PIXI.Container | null | undefined, name: string) {
    if (!parent) throw new Error("The canvas has no layer to draw on.");
    Object.assign(this.pen, { name, eventMode: "none" });
    parent.addChild(this.pen);
  }

  clear(): void {
    this.pen.clear();
    for (const sprite of this.#sprites) sprite.visible = false;
    this.#used = 0;
  }

  put({ texture, scale, text }: Stamp, { x, y }: Point): void {
    const sprite = (this.#sprites[this.#used++] ??= this.#newSprite());
    sprite.texture = texture;
    sprite.name = text;
    sprite.visible = true;
    sprite.scale.set(scale);
    sprite.position.set(x, y);
  }

  #newSprite(): PIXI.Sprite {
    const sprite = this.pen.addChild(new PIXI.Sprite());
    sprite.anchor.set(0.5);
    return sprite;
  }
}

export interface Sheets {
  /** Under the tokens. */
  floor: Sheet;
  /** Over them. */
  air: Sheet;
}

const drawn = new Map<string, Sheets>();
/** The canvas lacks the layers that all our overlays need, which is reported once. */
let unsupported = false;

function sheetsFor(name: string): Sheets {
  const sheets = drawn.get(name) ?? {
    floor: new Sheet(canvas.interface?.grid.addHighlightLayer(name), `${name}.floor`),
    air: new Sheet(canvas.controls, `${name}.air`),
  };
  drawn.set(name, sheets);
  return sheets;
}

/** Returns a function that asks for one of our overlays to be painted afresh. Calls made together paint once. */
export function sketch(name: string, paint: (sheets: Sheets) => void): () => void {
  let [pending, broken] = [false, false];
  const repaint = () => {
    pending = false;
    if (!canvas.ready || unsupported) return;
    let sheets: Sheets | undefined;
    try {
      sheets = sheetsFor(`terminals.${name}`);
      sheets.floor.clear();
      sheets.air.clear();
      paint(sheets);
    } catch (error) {
      broken = true;
      unsupported = !sheets;
      console.error(`Terminals cannot draw its ${name} on this canvas, and will do without.`, error);
    }
  };
  return () => {
    if (pending || broken) return;
    pending = true;
    queueMicrotask(repaint);
  };
}

export function discardSketches(): void {
  for (const { floor, air } of drawn.values()) {
    for (const { pen } of [floor, air]) if (!pen.destroyed) pen.destroy({ children: true });
  }
  drawn.clear();
  forgetStamps();
}
