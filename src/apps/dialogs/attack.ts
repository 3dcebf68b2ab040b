import { aim, mustHaveReady, weaponOf, type Aiming } from "../../actions/attack/aim.ts";
import { attack } from "../../actions/attack/attack.ts";
import type { AttackOrder } from "../../actions/attack/order.ts";
import { carried } from "../../actions/items/carried.ts";
import { centreOf, type Token } from "../../actions/space/measure.ts";
import { blocked } from "../../actions/space/walls.ts";
import { fightOf } from "../../actions/turns/turn.ts";
import { pickPoint } from "../../canvas/picking.ts";
import { lowerWeapon, readyWeapon } from "../../canvas/ranges.ts";
import { isCreature, type CreatureActor, type WeaponItem } from "../../data/guards.ts";
import { creatureAt, ownToken, tokenAt } from "../../data/lookup.ts";
import { knowledgeOf, mayObserve, nameFor } from "../../data/naming.ts";
import { seenBody } from "../../data/seen-body.ts";
import { isThere, phantomOf } from "../../data/phantoms.ts";
import { subjectOf } from "../../data/subject.ts";
import { Refusal, t } from "../../i18n.ts";
import { COVERS, deliveryOf, isArea, rollKindOf } from "../../rules/combat/weapon.ts";
import { TRIGGERS, triggersOf } from "../../rules/creature/ammunition.ts";
import { unhurtHuman } from "../../rules/creature/body-plans.ts";
import { nearestPart, presentParts } from "../../rules/creature/body.ts";
import { hasCondition } from "../../rules/creature/conditions.ts";
import type { RollChoices } from "../../rules/dice/check.ts";
import { figureOf } from "../body/figure.ts";
import { flagField, numberField, optionsOf, selectField } from "../window/fields.ts";
import { previewAttack } from "./attack-preview.ts";
import { RollDialog, type RollAnswers } from "./roll-dialog.ts";
import { meantSelf } from "./which-token.ts";

/** Off the map there is nothing to point at, so the dialog lists who could be meant. */
function possibleTargets({ actor, token = null }: Aiming) {
  const inSight = (other: Token) =>
    game.user.isGM || (token !== null && !other.hidden && !blocked(token, centreOf(token), centreOf(other), "sight"));
  const placed = token?.parent?.tokens
    .filter((other) => isThere(other) && inSight(other))
    .map((other) => ({ uuid: other.uuid, actor: other.actor, token: other }));
  const known = game.actors
    .filter((other) => (other.visible || other.hasPlayerOwner) && !phantomOf(other.prototypeToken))
    .map((other) => ({ uuid: other.uuid, actor: other, token: null }));
  return (placed ?? known).flatMap(({ uuid, actor: other, token: otherToken }) =>
    isCreature(other) && other.uuid !== actor.uuid
      ? [{ value: uuid, label: nameFor(subjectOf(other, otherToken)) }]
      : [],
  );
}

function bodyAimedAt({ target }: AttackOrder) {
  const actor = creatureAt(target);
  return actor ? seenBody(actor, knowledgeOf(subjectOf(actor, tokenAt(target)))) : unhurtHuman();
}

/** Measured again each time, since tokens can move while the dialog is open. What the person has set is kept. */
function aimedBy(aiming: Aiming, answers: RollAnswers): AttackOrder {
  const picked = answers.text("target");
  const order = aim(picked ? { ...aiming, target: tokenAt(picked) ?? creatureAt(picked) } : aiming);
  const body = bodyAimedAt(order);
  return {
    ...order,
    part: answers.choice("part", presentParts(body)) ?? nearestPart(body, order.part),
    trigger: answers.choice("trigger", TRIGGERS) ?? order.trigger,
    ...(answers.touched("cover") && { cover: answers.choice("cover", COVERS) ?? order.cover }),
    ...(answers.touched("dark") && { dark: answers.ticked("dark") }),
    ...(answers.ticked("ignoreWalls") && { ignoreWalls: true }),
    initial: answers.ticked("initial"),
  };
}

/** With nothing to measure, a blow is taken to be within reach. A shot's distance is never guessed. */
const needsDistance = ({ weapon }: Aiming, { typed }: AttackOrder): boolean => typed && weapon?.type === "firearm";

function orderFrom(aiming: Aiming, choices: RollChoices, answers: RollAnswers): AttackOrder {
  const distance = answers.number("distance");
  const order = aimedBy(aiming, answers);
  if (needsDistance(aiming, order) && distance === null) throw new Refusal("typeDistance");
  return { ...order, ...(distance !== null && { distance, typed: true }), choices };
}

function bodyOf({ weapon }: Aiming, order: AttackOrder) {
  const target = creatureAt(order.target);
  const numbers = Boolean(target && mayObserve(target.uuid));
  return {
    figure: figureOf(bodyAimedAt(order), { numbers, selected: order.part, action: "aim" }),
    aims: deliveryOf(weaponOf(weapon)) === "shot",
    part: order.part,
    target: target && nameFor(subjectOf(target, tokenAt(order.target))),
  };
}

function setupOf(aiming: Aiming, order: AttackOrder, onMap: boolean) {
  const { actor } = aiming;
  const weapon = weaponOf(aiming.weapon);
  const ranged = weapon.kind === "firearm";
  const triggers = ranged && !actor.system.stream ? triggersOf(weapon) : [];
  const targets = !onMap && !aiming.target && [{ value: "", label: t("Attack.noOne") }, ...possibleTargets(aiming)];
  const covers = optionsOf(COVERS, "Cover");
  const distance = { placeholder: needsDistance(aiming, order) ? "" : order.distance, optional: true, fractions: true };
  return {
    aim: bodyOf(aiming, order),
    fields: [
      targets && selectField({ name: "target", label: t("Attack.target"), options: targets }),
      numberField({ name: "distance", label: t("Attack.distance"), ...distance }),
      triggers.length > 1 &&
        selectField({
          name: "trigger",
          label: t("Attack.trigger"),
          hint: t("Attack.triggerHint"),
          options: optionsOf(triggers, "Trigger"),
        }),
      ranged && selectField({ name: "cover", label: t("Modifier.cover"), options: covers, value: order.cover }),
      ranged && flagField({ name: "dark", label: t("Modifier.darkness"), value: order.dark }),
      !fightOf(actor, aiming.token) && flagField({ name: "initial", label: t("Attack.initial") }),
      game.user.isGM &&
        Boolean(aiming.token?.parent?.walls.size) &&
        flagField({ name: "ignoreWalls", label: t("Attack.ignoreWalls") }),
    ],
    canPlace: onMap && isArea(deliveryOf(weapon)),
  };
}

async function placeThenPrompt(aiming: Aiming, fast: boolean): Promise<unknown> {
  const { actor, token, weapon } = aiming;
  const point = token && weapon && (await pickPoint(actor, token, weapon));
  return point && prompt({ ...aiming, target: null, point }, true, fast);
}

async function prompt(aiming: Aiming, onMap: boolean, fast: boolean): Promise<unknown> {
  const { actor, weapon } = aiming;
  const order = aim(aiming);
  if (fast && !order.typed) return attack(actor, order);
  const delivery = deliveryOf(weaponOf(weapon));
  await RollDialog.show({
    actor,
    title: t("Attack.dialog", { name: actor.name, weapon: weapon?.name ?? t("Unarmed") }),
    button: t(delivery === "melee" ? "Attack.strike" : "Attack.fire"),
    purpose: rollKindOf(delivery).purpose,
    width: 660,
    setup: (answers) => setupOf(aiming, aimedBy(aiming, answers), onMap),
    preview: (choices, answers) => previewAttack(actor, orderFrom(aiming, choices, answers)),
    roll: (choices, answers) => attack(actor, orderFrom(aiming, choices, answers)),
    place: () => placeThenPrompt(aiming, false),
    closed: lowerWeapon,
  });
  return readyWeapon(actor, weapon);
}

/** `weapon` is null for an unarmed attack. `fast` skips the dialog when there is a measured target. */
export async function promptAttack(
  owner: CreatureActor,
  held: WeaponItem | null,
  { fast = false, keyboard = false } = {},
): Promise<unknown> {
  const actor = await meantSelf(owner);
  if (!actor) return null;
  const weapon = held && carried(actor, `${actor.uuid}.Item.${held.id}`, "firearm", "melee");
  mustHaveReady(actor, weapon);
  const target = (canvas.ready && game.user.targets.first()?.document) || null;
  const token = ownToken(actor, target?.parent);
  const aiming = { actor, token, weapon, target };
  const onMap = canvas.ready && token?.parent?.id === canvas.scene?.id && token !== null;
  if (!onMap || target) return prompt(aiming, onMap, fast);
  // Someone who came by keyboard may have no way to point, and the blinded see no one, so they choose from the list.
  if (keyboard || (!game.user.isGM && hasCondition(actor.system, "blinded"))) return prompt(aiming, false, fast);
  if (isArea(deliveryOf(weaponOf(weapon)))) return placeThenPrompt(aiming, fast);
  throw new Refusal("noTarget");
}
