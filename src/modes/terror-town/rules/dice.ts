import type { Amount } from "./tables.ts";

export const FACES = 6;

/** Rolls so many six-sided dice, never fewer than one, and gives their faces. */
export type Dice = (count: number) => number[];

export function diceFrom(die: (faces: number) => number): Dice {
  return (count) => {
    const faces = Array<number>(count);
    for (let index = 0; index < count; index++) faces[index] = die(FACES);
    return faces;
  };
}

export function sum(faces: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < faces.length; index++) total += faces[index] ?? 0;
  return total;
}

/** Rolls an amount afresh so many times over. */
export function rollAmount(roll: Dice, { dice, bonus }: Amount, times = 1): { dice: number[]; total: number } {
  const faces = dice > 0 ? roll(dice * times) : [];
  return { dice: faces, total: sum(faces) + bonus * times };
}

export function formula({ dice, bonus }: Amount): string {
  return [dice > 0 && `${dice}d${FACES}`, bonus].filter(Boolean).join("+");
}
