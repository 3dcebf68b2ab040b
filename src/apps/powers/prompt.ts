import { usablePowers, use } from "../../actions/items/powers.ts";
import { rehearse } from "../../actions/stage.ts";
import { pickLanding } from "../../canvas/picking.ts";
import { isOnView } from "../../canvas/view.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { ownToken } from "../../data/lookup.ts";
import { t } from "../../i18n.ts";
import { isTreatment } from "../../rules/powers/relevance.ts";
import { isThrown, mustBeReady } from "../../rules/powers/use.ts";
import { ask } from "../dialogs/ask.ts";
import { treatWith } from "../sheets/dialogs/wounds.ts";
import { powerName, sentenceOf } from "./words.ts";

/**
 * Asks for whatever a power needs, and uses it. `index` is its place among the item's powers that can be used.
 * `fast` throws straight at the target, if there is one.
 */
export async function promptUse(actor: CreatureActor, item: Item.Implementation, index = 0, fast = false) {
  const power = usablePowers(item)[index];
  if (power && isTreatment(power)) return treatWith(actor, item, index);
  const [token, target] = [ownToken(actor), game.user.targets.first()?.document];
  const thrown = power && isThrown(power);
  if (!thrown || !isOnView(token) || (fast && target))
    return use(item, { power: index, target: thrown || power?.target === "other" ? target : null });
  mustBeReady(rehearse(actor, token).fighter, power.id);
  const point = await pickLanding(actor, token, power.id);
  return point && use(item, { power: index, point });
}

/** The same, after asking which power is meant if the item has several. */
export async function promptAnyUse(actor: CreatureActor, item: Item.Implementation): Promise<unknown> {
  const choices = usablePowers(item).map((power, value) => ({
    value,
    name: powerName(power),
    sentence: sentenceOf(power),
  }));
  if (choices.length < 2) return promptUse(actor, item);
  const answer = await ask({
    title: item.name,
    hint: t("Power.which"),
    template: "dialogs/powers",
    context: { choices },
  });
  return answer && promptUse(actor, item, Number(answer.button.dataset.value));
}
