import { assumesFeet, prepare, type Prepared } from "../../actions/attack/aim.ts";
import type { AttackOrder } from "../../actions/attack/order.ts";
import type { Token } from "../../actions/space/measure.ts";
import { partNameOn } from "../../data/anatomy.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { knowledgeOf, mayObserve, nameFor, seemsAlly } from "../../data/naming.ts";
import { listOf, t } from "../../i18n.ts";
import { percent } from "../../percent.ts";
import { mustBeLegal, whoIsCaught } from "../../rules/combat/aim.ts";
import { canDodge } from "../../rules/combat/fighter.ts";
import { DODGE, fallsShort, isArea, rollKindOf } from "../../rules/combat/weapon.ts";
import { rollModifiers } from "../../rules/dice/check.ts";
import { expectedDamage, hitChances } from "../../rules/dice/odds.ts";
import { poolOf } from "../../rules/dice/pool.ts";
import type { Preview } from "./roll-dialog.ts";

function oddsOf({ part }: AttackOrder, { weapon, profile, modifiers, target }: Prepared): Preview["odds"] {
  const seen = target && !knowledgeOf(target.subject).picture ? target : {};
  const pool = poolOf(modifiers);
  const { miss, randomPart, chosenPart } = hitChances(profile, pool);
  const odds = [
    { label: t(profile.delivery === "blast" ? "Attack.odds.off" : "Attack.odds.miss"), value: percent(miss) },
    { label: t("Attack.odds.random"), value: percent(randomPart) },
  ];
  if (profile.delivery === "shot") odds.push({ label: partNameOn(seen, part), value: percent(chosenPart) });
  // The mean damage would give away the target's armor and Agility.
  if (!target || !mayObserve(target.subject.uuid)) return odds;
  const dodge = canDodge(target) ? poolOf(rollModifiers(target, DODGE)) : null;
  const mean = expectedDamage({ weapon, profile, pool, part, target, dodge });
  return [...odds, { label: t("Attack.odds.damage"), value: mean.toFixed(1) }];
}

/** Whom of the attacker's own side a cone or a blast would catch. The insane cannot tell, except of themselves. */
function friendlyFire(prepared: Prepared): string {
  const { stage, token: own, profile } = prepared;
  if (!own || !isArea(profile.delivery)) return "";
  const isFriend = (token: Token | null) => token === own || (token && !token.hidden && seemsAlly(own, token));
  const names = whoIsCaught(stage, prepared)
    .caught.filter(({ fighter }) => isFriend(stage.tokenOf(fighter)))
    .map(({ fighter }) => nameFor(fighter.subject));
  return names.length > 0 ? t("Attack.friendlyFire", { names: listOf(names) }) : "";
}

export function previewAttack(actor: CreatureActor, order: AttackOrder): Preview {
  const prepared = prepare(actor, order);
  mustBeLegal(prepared);
  const { profile, modifiers, token } = prepared;
  const { band, targetNumber, falloff, delivery } = profile;
  const lines = [
    t("Attack.previewLine", { distance: order.distance, band: t(`Band.${band}`), targetNumber }),
    delivery !== "melee" && t(`Attack.counted.${prepared.stage.rulings.counting}`),
    band === "close" && t("Attack.closeHint"),
    falloff > 0 && t("Attack.beyondHint", { falloff }),
    fallsShort(profile) && t("Attack.shortHint"),
    assumesFeet(token, order) && t("Entry.assumedFeet"),
    order.initial && t("Attack.initialHint"),
  ].filter((line) => typeof line === "string");
  return {
    attribute: rollKindOf(delivery).attribute,
    modifiers,
    lines,
    warning: friendlyFire(prepared),
    odds: order.initial ? [] : oddsOf(order, prepared),
  };
}
