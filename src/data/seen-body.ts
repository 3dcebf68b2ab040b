import { full, recordOf } from "../rules/basics.ts";
import { unhurtHuman, type Planned } from "../rules/creature/body-plans.ts";
import { gaugeOf, hasPart } from "../rules/creature/body.ts";
import type { Creature } from "../rules/creature/harm.ts";
import { layoutOf, PARTS } from "../rules/creature/parts.ts";
import type { CreatureActor } from "./guards.ts";
import { mayObserve, type Knowledge } from "./naming.ts";

/** A creature's body as this viewer is shown it. Under another's picture it seems human, whatever parts it has. */
export function seenBody({ uuid, system }: CreatureActor, known: Knowledge): Creature & Planned {
  const { creature } = system;
  if (mayObserve(uuid)) return creature;
  const seen = (part: string) => (known.wounds ? gaugeOf(creature, part) : full(gaugeOf(creature, part).max));
  if (!known.picture) return { ...creature, body: recordOf(layoutOf(creature).parts, seen) };
  return { ...unhurtHuman(), body: recordOf(PARTS, (part) => (hasPart(creature, part) ? seen(part) : full(1))) };
}
