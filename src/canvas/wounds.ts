import type { Plan } from "../rules/creature/body-plans.ts";
import type { Severity } from "../rules/creature/body.ts";
import { INK } from "./stamps.ts";

// A body in small, at the edge of a wounded token. Measures are in hundredths of a space.

type Box = [x: number, y: number, width: number, height: number];

type Figure = Partial<Record<string, Box>>;

const [WIDTH, MARGIN] = [24, 3];

/** The figure faces the viewer, as on the sheet, so its right is on the left. */
const HUMAN: Figure = {
  head: [7.5, 0, 9, 9],
  throat: [9, 10, 6, 3],
  torso: [6.5, 14, 11, 14],
  rightArm: [0, 14, 5.5, 11],
  leftArm: [18.5, 14, 5.5, 11],
  rightHand: [0, 26, 5, 5],
  leftHand: [19, 26, 5, 5],
  rightLeg: [6, 29, 5.5, 13],
  leftLeg: [12.5, 29, 5.5, 13],
  rightFoot: [3.5, 43, 8, 4.5],
  leftFoot: [12.5, 43, 8, 4.5],
};

const FIGURES: Record<Plan, Figure> = {
  human: HUMAN,
  crawler: HUMAN,
  headless: HUMAN,
  beast: {
    head: [6.5, 0, 11, 9],
    throat: [8, 10, 8, 3],
    torso: [2, 14, 20, 10],
    rightLeg: [2, 25, 7, 9],
    leftLeg: [15, 25, 7, 9],
    rightFoot: [0, 35, 9, 4.5],
    leftFoot: [15, 35, 9, 4.5],
  },
  winged: {
    head: [8.5, 3, 7, 7],
    throat: [9.5, 11, 5, 3],
    torso: [8.5, 15, 7, 12],
    rightArm: [0, 0, 7.5, 24],
    leftArm: [16.5, 0, 7.5, 24],
    rightLeg: [6.5, 28, 5, 9],
    leftLeg: [12.5, 28, 5, 9],
  },
  serpent: { head: [6.5, 0, 11, 8], throat: [8.5, 9, 7, 8], torso: [8.5, 18, 7, 26] },
  machine: { head: [6, 0, 12, 9], torso: [1, 10, 22, 20] },
  mass: { torso: [1, 0, 22, 22] },
};

/** Any other body is a block of cells, in the order of its parts. */
function cell(index: number, count: number): Box {
  const columns = count > 8 ? 3 : 2;
  const pitch = (WIDTH + 1) / columns;
  return [(index % columns) * pitch, Math.floor(index / columns) * pitch, pitch - 1, pitch - 1];
}

/** They differ in brightness as well as hue, and a ruined part is hollow. */
const FILL: Record<Severity, string> = { whole: "#65766f", hurt: "#ffe9a8", halved: "#ff5a48", ruined: INK.dark };

/** Draws with its top right corner at the origin. It shows no numbers. */
export function drawWounds(pen: PIXI.Graphics, plan: Plan | null, parts: [key: string, wound: Severity][]): void {
  const figure = plan && parts.every(([key]) => FIGURES[plan][key]) ? FIGURES[plan] : {};
  const boxes = parts.map(([key, wound], index) => ({ wound, box: figure[key] ?? cell(index, parts.length) }));
  const height = Math.max(...boxes.map(({ box: [, y, , tall] }) => y + tall));
  const left = -WIDTH - MARGIN;
  pen.beginFill(INK.dark, 0.9).drawRoundedRect(left - MARGIN, 0, WIDTH + 2 * MARGIN, height + 2 * MARGIN, 4);
  for (const { wound, box } of boxes) {
    const [x, y, wide, tall] = box;
    pen.lineStyle({ width: wound === "ruined" ? 1.4 : 0, color: FILL.halved, alignment: 0 });
    pen.beginFill(FILL[wound]).drawRect(left + x, MARGIN + y, wide, tall);
  }
  pen.endFill();
}
