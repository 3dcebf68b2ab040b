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
  Object.assign(pen, { font: FONT.replace("32", `${size}`), fillStyle: color, strokeStyle: INK.dark, lineWidth: 5 });
  pen.setLineDash([]);
  pen.strokeText(text, 0, y, SPACE);
  pen.fillText(text, 0, y, SPACE);
}

/** Fills and edges one space of the grid. A gridless scene gets a dot. */
function plate(pen: CanvasRenderingContext2D, color: string, fill: string, hatched: boolean): void {
  const { grid } = canvas;
  const inset = (SPACE * 0.92) / (grid?.size ?? SPACE);
  const outline = new Path2D();
  if (!grid || grid.isGridless) outline.arc(0, 0, SPACE / 5, 0, 2 * Math.PI);
  else for (const { x, y } of grid.getShape()) outline.lineTo(x * inset, y * inset);
  outline.closePath();
  // The shade keeps it legible on a pale floor.
  pen.fillStyle = `${INK.dark}73`;
  pen.fill(outline);
  Object.assign(pen, { fillStyle: color + fill, strokeStyle: `${color}b3`, lineWidth: 2.5 });
  pen.fill(outline);
  pen.stroke(outline);
  if (!hatched) return;
  pen.save();
  pen.clip(outline);
  pen.rotate(Math.PI / 4);
  for (let x = -SIDE; x < SIDE; x += 14) pen.fillRect(x, -SIDE, 5, 2 * SIDE);
  pen.restore();
}

/** Too close is hatched, in range is solid, and beyond is hollow with a dashed edge. `note` is what it does to damage. */
export function rangeTile(band: Band, targetNumber: number, note: string): Stamp {
  return stamp(`${band} ${targetNumber} ${note}`.trim(), (pen) => {
    if (band === "beyond") pen.setLineDash([8, 8]);
    if (!canvas.grid?.isGridless) plate(pen, INK[band], band === "beyond" ? "00" : "2e", band === "close");
    write(pen, `${targetNumber}`, INK[band], 34, note ? -6 : 2);
    write(pen, note, INK[band], 20, 22);
  });
}

export const areaTile = (): Stamp => stamp("area", (pen) => plate(pen, INK.beyond, "55", true));
export const hazardTile = (): Stamp => stamp("hazard", (pen) => plate(pen, INK.mind, "33", true));

/** A short text on a dark tab, to hang on a token. */
export function badge(text: string, color: string): Stamp {
  const draw = (pen: CanvasRenderingContext2D) => {
    Object.assign(pen, { fillStyle: INK.dark, strokeStyle: color, lineWidth: 4 });
    pen.roundRect(-58, -26, 116, 52, 10);
    pen.fill();
    pen.stroke();
    write(pen, text, color, 36, 2);
  };
  return stamp(`badge ${text} ${color}`, draw, 0.8);
}
