import { usablePowers, use } from "../../actions/items/powers.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { isThrown, isTreatment } from "../../rules/powers/use.ts";
import { treatWith } from "../sheets/dialogs/wounds.ts";

/** Asks for whatever a power needs, and uses it. `index` is its place among the item's powers that can be used. */
export async function promptUse(actor: CreatureActor, item: Item.Implementation, index = 0): Promise<unknown> {
  const power = usablePowers(item)[index];
  if (power && isTreatment(power)) return treatWith(actor, item, index);
  const aimed = power?.target === "other" || (power && isThrown(power));
  return use(item, { power: index, target: aimed ? game.user.targets.first()?.document : null });
}
