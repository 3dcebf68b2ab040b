import { mustBeLegal, prepare, type Prepared } from "../../actions/attack/aim.ts";
import type { AttackOrder } from "../../actions/attack/order.ts";
import { whoIsCaught } from "../../actions/attack/victims.ts";
import { areAllies } from "../../actions/space/sides.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { mayObserve, nameFor, viewerIsInsane } from "../../data/naming.ts";
import { subjectOf } from "../../data/subject.ts";
import { listOf, t } from "../../i18n.ts";
import { percent } from "../../percent.ts";
import { DODGE, isArea, rollKindOf } from "../../rules/combat/weapon.ts";
import { rollModifiers } from "../../rules/dice/check.ts";
import { expectedDamage, hitChances } from "../../rules/dice/odds.ts";
import { poolOf } from "../../rules/dice/pool.ts";
import type { Preview } from "./roll-dialog.ts";

function oddsOf({ part }: AttackOrder, { weapon, profile, modifiers, target }: Prepared): Preview["odds"] {
  const pool = poolOf(modifiers);
  const { miss, randomPart, chosenPart } = hitChances(profile, pool);
  const odds = [
    { label: t(profile.delivery === "blast" ? "Attack.odds.off" : "Attack.odds.miss"), value: percent(miss) },
    { label: t("Attack.odds.random"), value: percent(randomPart) },
  ];
  if (profile.delivery === "shot") odds.push({ label: t(`Part.${part}`), value: percent(chosenPart) });
  // The mean damage would give away the target's armor and Agility.
  if (!target || !mayObserve(target.uuid)) return odds;
  const dodge = target.system.canDodge ? poolOf(rollModifiers(target.system.roller, DODGE)) : null;
  const mean = expectedDamage({ weapon, profile, pool, part, target: target.system.creature, dodge });
  return [...odds, { label: t("Attack.odds.damage"), value: mean.toFixed(1) }];
}

/** Whom of the attacker's own side a cone or a blast would catch. The insane cannot tell, except of themselves. */
function friendlyFire(order: AttackOrder, prepared: Prepared): string {
  const own = prepared.token;
  if (!own || !isArea(prepared.profile.delivery)) return "";
  const names = whoIsCaught(order, prepared)
    .caught.filter(
      ({ token }) => token === own || (token && !token.hidden && !viewerIsInsane() && areAllies(own, token)),
    )
    .map(({ actor, token }) => nameFor(subjectOf(actor, token)));
  return names.length > 0 ? t("Attack.friendlyFire", { names: listOf(names) }) : "";
}

export function previewAttack(actor: CreatureActor, order: AttackOrder): Preview {
  const prepared = prepare(actor, order);
  mustBeLegal(actor, order, prepared);
  const { profile, modifiers, assumesFeet } = prepared;
  const { band, targetNumber, falloff, delivery } = profile;
  const lines = [
    t("Attack.previewLine", { distance: order.distance, band: t(`Band.${band}`), targetNumber }),
    delivery !== "melee" && t(`Attack.counted.${prepared.rulings.counting}`),
    band === "close" && t("Attack.closeHint"),
    falloff > 0 && t("Attack.beyondHint", { falloff }),
    assumesFeet && t("Entry.assumedFeet"),
    order.initial && t("Attack.initialHint"),
  ].filter((line) => typeof line === "string");
  return {
    attribute: rollKindOf(delivery).attribute,
    modifiers,
    lines,
    warning: friendlyFire(order, prepared),
    odds: order.initial ? [] : oddsOf(order, prepared),
  };
}
