import type { Band } from "../rules/combat/weapon.ts";

// A thousand squares share a dozen pictures, each drawn once. The map has no theme, so these colours are fixed.

export const INK = {
  close: "#f0b44c",
  in: "#5fd6a8",
  beyond: "#ff8577",
  mind: "#bda5f7",
  pale: "#dfe9e3",
  dark: "#0e1413",
};
export const FONT = '600 32px "IBM Plex Mono", monospace';

/** Pictures are drawn as if a space were this many pixels wide, on a square with room for a hex. */
const SPACE = 100;
const SIDE = 128;

export interface Stamp {
  texture: PIXI.Texture;
  scale: number;
  /** What it shows, such as `in 4`. */
  text: string;
}

const stamps = new Map<string, Stamp>();

function stamp(text: string, draw: (pen: CanvasRenderingContext2D) => void, zoom = 1): Stamp {
  const known = stamps.get(text);
  if (known) return known;
  const picture = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = picture.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("This browser cannot draw in 2D.");
  pen.translate(SIDE / 2, SIDE / 2);
  draw(Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" }));
  const texture = new PIXI.Texture(new PIXI.BaseTexture(picture));
  const made = { texture, text, scale: (zoom * (canvas.grid?.size ?? SPACE)) / SPACE };
  stamps.set(text, made);
  return made;
}

export function forgetStamps(): void {
  for (const { texture } of stamps.values()) texture.destroy(true);
  stamps.clear();
}

function write(pen: CanvasRenderingContext2D, text: string, color: string, size: number, y: number): void {
  Object.assign(pen, {
    font: FONT.replace("32", `${size}`),
    fillStyle: color,
    strokeStyle: INK.dark,
    lineWidth: size / 6,
  });
  pen.setLineDash([]);
  pen.strokeText(text, 0, y, SPACE);
  pen.fillText(text, 0, y, SPACE);
}

/** Fills and edges one space of the grid, at opacities in hex. A gridless scene gets a dot. */
function plate(pen: CanvasRenderingContext2D, color: string, fill: string, edge: string, hatched: boolean): void {
  const { grid } = canvas;
  const inset = (SPACE * 0.94) / (grid?.size ?? SPACE);
  const outline = new Path2D();
  if (!grid || grid.isGridless) outline.arc(0, 0, SPACE / 5, 0, 2 * Math.PI);
  else for (const { x, y } of grid.getShape()) outline.lineTo(x * inset, y * inset);
  outline.closePath();
  // The shade keeps it legible on a pale floor.
  pen.fillStyle = `${INK.dark}26`;
  pen.fill(outline);
  Object.assign(pen, { fillStyle: color + fill, strokeStyle: color + edge, lineWidth: 2 });
  pen.fill(outline);
  pen.stroke(outline);
  if (!hatched) return;
  pen.save();
  pen.clip(outline);
  pen.rotate(Math.PI / 4);
  for (let x = -SIDE; x < SIDE; x += 14) pen.fillRect(x, -SIDE, 5, 2 * SIDE);
  pen.restore();
}

/** A dark ground for a text, no larger than it needs. */
function tab(pen: CanvasRenderingContext2D, text: string, size: number, y: number, fill: string): void {
  Object.assign(pen, { font: FONT.replace("32", `${size}`), fillStyle: fill });
  const [width, height] = [Math.min(SPACE, pen.measureText(text).width) + size / 2, size * 1.1];
  pen.roundRect(-width / 2, y - height / 2, width, height, size / 4);
  pen.fill();
}

/** Too close is hatched, in range is solid, and beyond is hollow with a dashed edge. `note` is what it does to damage. */
export function rangeTile(band: Band, targetNumber: number, note: string): Stamp {
  return stamp(`${band} ${targetNumber} ${note}`.trim(), (pen) => {
    if (band === "beyond") pen.setLineDash([8, 8]);
    if (!canvas.grid?.isGridless) plate(pen, INK[band], band === "beyond" ? "00" : "17", "59", band === "close");
    // Small, and high in its space, where no neighbour's badge covers it.
    const [text, y] = [`${targetNumber} ${note}`.trim(), canvas.grid?.isGridless ? 0 : -28];
    tab(pen, text, 20, y, `${INK.dark}a6`);
    write(pen, text, INK[band], 20, y + 1);
  });
}

export const areaTile = (): Stamp => stamp("area", (pen) => plate(pen, INK.beyond, "55", "b3", true));
export const hazardTile = (): Stamp => stamp("hazard", (pen) => plate(pen, INK.mind, "33", "b3", true));

/** A short text on a dark tab, slim enough to hang on a token's edge and leave its face clear. */
export function badge(text: string, color: string): Stamp {
  const draw = (pen: CanvasRenderingContext2D) => {
    tab(pen, text, 32, -8, INK.dark);
    Object.assign(pen, { strokeStyle: `${color}99`, lineWidth: 2 }).stroke();
    write(pen, text, color, 32, -6);
  };
  return stamp(`badge ${text} ${color}`, draw, 0.68);
}

/** Words that stand on a point, with a dark edge. */
export function newLabel(text: string, fill: string, fontSize: number): PIXI.Text {
  const label = new PIXI.Text(text, {
    fontFamily: ["IBM Plex Mono", "monospace"],
    fontSize,
    fontWeight: "600",
    align: "center",
    lineJoin: "round",
    fill,
    stroke: INK.dark,
    strokeThickness: fontSize / 4,
  });
  label.anchor.set(0.5, 1);
  return label;
}
