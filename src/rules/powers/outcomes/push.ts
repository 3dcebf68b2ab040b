import { straightest } from "../../combat/geometry.ts";
import { middleOf } from "../../combat/ground.ts";
import type { OutcomeKind } from "../outcome.ts";

/** Moves the target a space at a time, straight away from the bearer or the point, until something is in the way. */
export const PUSH_OUTCOME: OutcomeKind = {
  name: "TERMINALS.Outcome.push.name",
  fields: { amount: 10 },
  signed: true,
  apply({ fight: { space, log }, bearer, target, amount, cast }) {
    const [own, spots] = [space.spotsOf(bearer), space.spotsOf(target)];
    const from = cast.point ?? (own.length > 0 ? middleOf(own) : null);
    if (!from || spots.length === 0) return [];
    const sign = Math.sign(amount);
    let feet = 0;
    for (; feet + space.spaceFeet <= Math.abs(amount); feet += space.spaceFeet) {
      const at = middleOf(space.spotsOf(target));
      const way = straightest({ x: sign * (at.x - from.x), y: sign * (at.y - from.y) }, space.freeSteps(target));
      if (!way) break;
      space.shift(target, way);
    }
    log.tell(target, { type: "moved", feet: feet === 0 ? 0 : sign * feet });
    return [];
  },
};
