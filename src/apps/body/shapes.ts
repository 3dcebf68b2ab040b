import type { Plan } from "../../rules/creature/body-plans.ts";
import type { Part } from "../../rules/creature/parts.ts";

/** Outlines on a 300 × 340 drawing whose x runs from −150. The figure faces the viewer, so its right is at negative x. */
interface Shape {
  outline: string;
  /** From the part to its label at the side. */
  leader: string;
  mirrored?: boolean;
}
type Shapes = Partial<Record<Part, Shape>>;
type Point = [x: number, y: number];

/** `"3,4 8,9!"` is two points, of which the second is a corner. */
const pointsOf = (text: string): Point[] =>
  text.split(" ").flatMap((word) => {
    const [x = 0, y = 0] = word.split(",").map((number) => parseFloat(number));
    return Array.from({ length: word.endsWith("!") ? 2 : 1 }, (): Point => [x, y]);
  });

/** A closed curve that bends towards each point in turn. */
function curve(points: Point[]): string {
  const onward = ([x, y]: Point, index: number) => {
    const [nextX, nextY] = points[(index + 1) % points.length] ?? [x, y];
    return `${(x + nextX) / 2} ${(y + nextY) / 2}`;
  };
  const bends = points.map((point, index) => `Q${point.join(" ")} ${onward(point, index)}`);
  return `M${points.map(onward).at(-1)}${bends.join("")}z`;
}

const drawn = (leader: string, ...pieces: string[]): Shape => ({
  leader,
  outline: pieces.map((piece) => curve(pointsOf(piece))).join(""),
});

/** A part on the middle line, from one half of it. */
function symmetric(leader: string, half: string): Shape {
  const points = pointsOf(half);
  return { leader, outline: curve([...points, ...points.map(([x, y]): Point => [-x, y]).toReversed()]) };
}

const pair = (limb: string, left: Shape): Shapes => ({
  [`left${limb}`]: left,
  [`right${limb}`]: { ...left, mirrored: true },
});

const CHEST = { leader: "M-14 100l-15-15h-55", outline: "M-23 70q23 14 46 0l8 3q-3 14 2 27-2 18-6 34" };
const SIDE = "q-4-16-6-34 5-13 2-27z";

const HUMAN: Shapes = {
  head: {
    outline: "M0 6c-12 0-19 9-19 21 0 7 2 13 6 19 3 5 8 9 13 9s10-4 13-9c4-6 6-12 6-19C19 15 12 6 0 6z",
    leader: "M-21 28h-63",
  },
  throat: { outline: "M-10 53q10 10 20 0l1 9 9 6q-20 12-40 0l9-6z", leader: "M13 58h22l30-30h19" },
  torso: { ...CHEST, outline: `${CHEST.outline}q0 12 2 25-29 8-58 0 2-13 2-25${SIDE}` },
  ...pair("Arm", {
    outline: "M34 73q13 2 15 18l5 33q7 12 9 26l4 21-10 3q-9-17-13-31-2-8-3-14l-5-27q-5-15-2-29z",
    leader: "M62 142h22",
  }),
  ...pair("Hand", {
    outline: "M57 177l10-3 7 6 5 9-3 2-5-6 4 18-3 1-4-11 1 15h-3l-3-14-1 13h-3l-1-14-2 9h-2z",
    leader: "M76 198h8",
  }),
  ...pair("Leg", {
    outline: "M29.5 162q5 25 2.5 49l-4 30q5 18 2 36l-5 30H14l-3-32q-1-16 1-32-6-26-8-54l-2.5-3v-20q14 0 28-4z",
    leader: "M32 255h52",
  }),
  ...pair("Foot", { outline: "M14 310h11l2 8 10 10q1 4-4 4H15q-4 0-3-6z", leader: "M33 322h27l10-10h14" }),
};

const TRAILING = "l1 26-8 26-6-18-7 44 6 46-11 52 2-52-9-46-4-34-8 22-10-36v-30";

export const SHAPES: Record<Plan, Shapes> = {
  human: HUMAN,
  headless: HUMAN,
  crawler: { ...HUMAN, torso: { ...CHEST, outline: `${CHEST.outline}${TRAILING}${SIDE}` } },
  beast: {
    head: symmetric("M-33 28h-51", "6,42 14,42! 31,10! 37,44 36,72 17,92 13,114 3,116"),
    throat: symmetric("M35 104l20-20v-40l16-16h13", "0,120! 16,118 20,96 32,82! 38,122! 0,148!"),
    torso: symmetric("M-30 150l-30-30v-25l-10-10h-14", "0,152! 39,126! 50,160 44,192! 13,198! 0,222!"),
    ...pair(
      "Leg",
      drawn("M73 255h11", "16,201! 43,196! 38,250 34,300! 19,300!", "47,196! 74,220 76,262 62,300! 47,300! 41,250"),
    ),
    ...pair("Foot", drawn("M72 312h12", "18,303! 35,303! 43,326 11,326", "46,303! 63,303! 79,324 44,324")),
  },
  winged: {
    head: symmetric("M-18 70l-12-42h-54", "4,84 8,84! 20,58! 22,92 14,112 3,118"),
    throat: symmetric("M14 120l14-14v-78h56", "0,120! 12,114! 19,128! 0,138!"),
    torso: symmetric("M-8 160l-52-52v-13l-10-10h-14", "0,141! 20,131! 27,160 16,214 6,226! 0,256!"),
    ...pair("Arm", drawn("M74 142h10", "24,131! 44,112 52,44! 82,96 80,232! 70,184 56,222! 46,180 24,200! 30,160")),
    ...pair("Leg", drawn("M30 255h54", "19,206! 35,244 24,282 34,304! 22,296! 18,310! 13,294! 21,246 10,226!")),
  },
  serpent: {
    head: symmetric("M-21 28h-63", "8,8 25,34 14,54 3,58"),
    throat: symmetric("M40 70l30-42h14", "0,61! 17,57 25,42! 48,70 36,108 15,132!"),
    torso: drawn(
      "M-14 150l-46-46v-9l-10-10h-14",
      "15,135! 14,162 68,174 76,230 20,248 -38,250 -40,280 20,278 62,294 72,334! 44,308 -10,310 -70,302 -72,228 -10,218 44,216 42,198 -17,186 -15,135!",
    ),
  },
  machine: {
    head: {
      outline: "M-30 50h48V20h4v30h8l10 12v40l-10 10h-60l-10-10V62zM0 66a15 15 0 1 0 .1 0z",
      leader: "M-34 54l-26-26h-24",
    },
    torso: {
      outline:
        "M-10 116h20v16h38l14 16v92l-14 14h-96l-14-14v-92l14-16h38zM-54 259H54a22 22 0 0 1 0 44H-54a22 22 0 0 1 0-44z",
      leader: "M-52 136v-41l-10-10h-22",
    },
  },
  mass: {
    torso: drawn(
      "M-38 112l-27-27h-19",
      "-4,64 34,78 32,124 68,132 58,192 82,232 66,270 86,308 30,296 8,322 -24,298 -84,312 -62,256 -82,204 -46,172 -46,104",
    ),
  },
};
