import { carried, ownerOf } from "../../actions/items/carried.ts";
import { isCreature, ITEM_TYPES, type CreatureActor } from "../../data/guards.ts";
import { creatureAt } from "../../data/lookup.ts";
import { Refusal, t } from "../../i18n.ts";
import { ATTRIBUTES, type Attribute } from "../../rules/basics.ts";
import { authorize } from "../../writer/actions.ts";
import { attempt } from "../attempt.ts";
import { promptAttack } from "../dialogs/attack.ts";
import { promptCheck, promptSpecialty } from "../dialogs/check.ts";
import { promptAnyUse } from "../powers/prompt.ts";

const CHECK_PICTURE = "systems/terminals/assets/icons/d4.svg";

function attributeFrom(given: unknown): Attribute {
  const attribute = ATTRIBUTES.find((known) => known === given);
  if (!attribute) throw new Refusal("badValue", { field: "attribute", value: String(given) });
  return attribute;
}

/** Takes an actor, a token, or the UUID of either. */
function ownedCreature(given: unknown): CreatureActor {
  const actor = typeof given === "string" ? creatureAt(given) : given instanceof TokenDocument ? given.actor : given;
  if (!isCreature(actor)) throw new Refusal(typeof given === "string" ? "macroOrphaned" : "notCreature");
  authorize(game.user, actor);
  return actor;
}

/** The code holds only UUIDs and keys, never a name that someone typed. */
async function pin(slot: number, actor: CreatureActor, what: string, img: string, call: string): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("macrosForbidden");
  const command = `await game.terminals.${call};`;
  const name = t("Hotbar.label", { name: actor.name, what });
  const macro =
    game.macros.find((one) => one.isAuthor && one.command === command) ??
    (await Macro.create({ type: "script", name, img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** `prompt` is the call of `game.terminals` that the macro makes with the item. */
export function pinItem(item: Item.Implementation, prompt: `prompt${"Attack" | "Check" | "Use"}`, slot: number) {
  return attempt(() => {
    const actor = ownedCreature(ownerOf(item));
    const call = `${prompt}(${JSON.stringify(actor.uuid)}, ${JSON.stringify(item.uuid)})`;
    return pin(slot, actor, item.name, item.img ?? CHECK_PICTURE, call);
  });
}

export function pinCheck(uuid: unknown, key: unknown, slot: number): Promise<void> {
  return attempt(() => {
    const [actor, attribute] = [ownedCreature(uuid), attributeFrom(key)];
    const call = `promptCheck(${JSON.stringify(actor.uuid)}, "${attribute}")`;
    return pin(slot, actor, t(`Attribute.${attribute}`), CHECK_PICTURE, call);
  });
}

/** Takes a carried weapon or its UUID, or none for an unarmed attack. A refusal is shown, as it is on the sheet. */
export function attackFromMacro(attacker: unknown, given: unknown): Promise<unknown> {
  return attempt(() => {
    const actor = ownedCreature(attacker);
    const uuid = given instanceof Item ? given.uuid : given;
    const weapon = typeof uuid === "string" ? carried(actor, uuid, "firearm", "melee") : null;
    return promptAttack(actor, weapon);
  });
}

/** Takes an attribute's key, or one of the actor's specialties or its UUID. */
export function checkFromMacro(roller: unknown, given: unknown): Promise<unknown> {
  return attempt(() => {
    const actor = ownedCreature(roller);
    const uuid = given instanceof Item ? given.uuid : String(given);
    if (uuid.includes("Item.")) return promptSpecialty(actor, carried(actor, uuid, "specialty"));
    return promptCheck(actor, attributeFrom(given));
  });
}

/** Takes a carried item or its UUID. */
export function useFromMacro(user: unknown, given: unknown): Promise<unknown> {
  return attempt(() => {
    const actor = ownedCreature(user);
    return promptAnyUse(actor, carried(actor, given instanceof Item ? given.uuid : String(given), ...ITEM_TYPES));
  });
}
