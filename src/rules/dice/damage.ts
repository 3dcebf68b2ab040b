import { LIMITS } from "../basics.ts";
import { signed } from "./pool.ts";

export interface Damage {
  count: number;
  faces: number;
  flat: number;
}

const DICE = /^(\d*) ?d ?(\d+)(?: ?([+-]) ?(\d+))?$/;
const SPAN = /^(\d+)(?: ?(?:-|to) ?(\d+))?$/;

function read(text: string): Damage | null {
  const dice = DICE.exec(text);
  if (dice) {
    const [, count, faces, sign = "+", flat = "0"] = dice;
    return { count: Number(count || 1), faces: Number(faces), flat: Number(sign + flat) };
  }
  const span = SPAN.exec(text);
  if (!span) return null;
  const least = Number(span[1]);
  const most = Number(span[2] ?? least);
  return least === most ? { count: 0, faces: 1, flat: least } : { count: 1, faces: most - least + 1, flat: least - 1 };
}

/** Reads damage as people type it: `7`, `2D8`, `2d8 + 1`, `d6` or `6-10`. Anything else is null. */
export function parseDamage(typed: string): Damage | null {
  const damage = read(
    typed
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\p{Pd}−]/gu, "-")
      .replace(/\s+/g, " ")
      .trim(),
  );
  if (!damage || damage.faces < 1 || damage.faces > LIMITS.faces) return null;
  return damage.count <= LIMITS.damageDice && Math.abs(damage.flat) <= LIMITS.amount ? damage : null;
}

export const leastDamage = ({ count, flat }: Damage): number => Math.max(0, count + flat);
export const mostDamage = ({ count, faces, flat }: Damage): number => Math.max(0, count * faces + flat);

export function damageFormula({ count, faces, flat }: Damage): string {
  return count > 0 ? `${count}d${faces}${signed(flat)}` : `${Math.max(0, flat)}`;
}
