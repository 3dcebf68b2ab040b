// What is done at a terminal that the resolver must know of. In a fight, each takes the operator's action.
import type { Fight } from "../combat/fight.ts";
import { mustBeAble, type Fighter } from "../combat/fighter.ts";
import { areaAround, type Spot } from "../combat/ground.ts";
import { existsFor } from "../combat/phantoms.ts";
import { check, payAdrenaline, spendAction } from "../combat/suffer.ts";
import type { RollChoices } from "../dice/check.ts";
import type { Rolling } from "../dice/rolling.ts";
import { reach } from "../powers/cast.ts";
import type { HeldPower } from "../powers/power.ts";
import { BREAK_IN } from "./clearance.ts";

export type TerminalDeed =
  { type: "breakIn"; choices: RollChoices } | { type: "operate"; power: HeldPower | null; point: Spot | null };

/** The power is the building's: it costs nothing, has no bearer, and does not spare the operator. */
function* release(fight: Fight, operator: Fighter, power: HeldPower, point: Spot | null): Rolling {
  const { space, log } = fight;
  const centre = point ? [point] : power.target === "around" ? space.spotsOf(operator) : [];
  log.tell(operator, { type: "power", power, point, released: true });
  for (const target of centre.length > 0 ? space.within(areaAround(space, centre, power.radius)) : [operator])
    if (existsFor(target, operator))
      yield* reach(fight, target, { power, bearer: { uuid: "", token: "" }, part: null, point: centre[0] ?? null });
}

export function* workTerminal(fight: Fight, operator: Fighter, deed: TerminalDeed): Rolling {
  mustBeAble(operator);
  if (deed.type === "breakIn") {
    const { choices } = deed;
    yield* payAdrenaline(fight, operator, choices.adrenaline);
    yield* check(fight, operator, BREAK_IN, null, { name: "breakIn", choices });
  } else if (deed.power) yield* release(fight, operator, deed.power, deed.point);
  yield* spendAction(fight, operator);
}
