import type { Part } from "../../rules/creature/parts.ts";

/** Outlines on a 300 × 340 drawing whose x runs from −150. The figure faces the viewer, so its right is at negative x. */
interface Shape {
  outline: string;
  /** From the part to its label at the side. */
  leader: string;
  mirrored?: boolean;
}

const ARM = {
  outline: "M34 73q13 2 15 18l5 33q7 12 9 26l4 21-10 3q-9-17-13-31-2-8-3-14l-5-27q-5-15-2-29z",
  leader: "M62 142h22",
};
const HAND = {
  outline: "M57 177l10-3 7 6 5 9-3 2-5-6 4 18-3 1-4-11 1 15h-3l-3-14-1 13h-3l-1-14-2 9h-2z",
  leader: "M76 198h8",
};
const LEG = {
  outline: "M29.5 162q5 25 2.5 49l-4 30q5 18 2 36l-5 30H14l-3-32q-1-16 1-32-6-26-8-54l-2.5-3v-20q14 0 28-4z",
  leader: "M32 255h52",
};
const FOOT = { outline: "M14 310h11l2 8 10 10q1 4-4 4H15q-4 0-3-6z", leader: "M33 322h27l10-10h14" };

export const SHAPES: Record<Part, Shape> = {
  head: {
    outline: "M0 6c-12 0-19 9-19 21 0 7 2 13 6 19 3 5 8 9 13 9s10-4 13-9c4-6 6-12 6-19C19 15 12 6 0 6z",
    leader: "M-21 28h-63",
  },
  throat: { outline: "M-10 53q10 10 20 0l1 9 9 6q-20 12-40 0l9-6z", leader: "M13 58h22l30-30h19" },
  torso: {
    outline: "M-23 70q23 14 46 0l8 3q-3 14 2 27-2 18-6 34 0 12 2 25-29 8-58 0 2-13 2-25-4-16-6-34 5-13 2-27z",
    leader: "M-14 100l-15-15h-55",
  },
  leftArm: ARM,
  rightArm: { ...ARM, mirrored: true },
  leftHand: HAND,
  rightHand: { ...HAND, mirrored: true },
  leftLeg: LEG,
  rightLeg: { ...LEG, mirrored: true },
  leftFoot: FOOT,
  rightFoot: { ...FOOT, mirrored: true },
};
