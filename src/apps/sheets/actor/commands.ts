import { react, takeHit } from "../../../actions/attack/responses.ts";
import { continueStream, stopStream } from "../../../actions/attack/stream.ts";
import { threatsTo } from "../../../actions/attack/threats.ts";
import { reload, repair, toggleEquipped } from "../../../actions/items/gear.ts";
import { switchOff } from "../../../actions/items/powers.ts";
import { chosenVisibility } from "../../../compat.ts";
import { ITEM_TYPES, itemsOf, type CreatureActor, type OurItem } from "../../../data/guards.ts";
import { Refusal } from "../../../i18n.ts";
import { ATTRIBUTES } from "../../../rules/basics.ts";
import { presentParts } from "../../../rules/creature/body.ts";
import { speakerOf } from "../../../writer/cards.ts";
import { templatePath } from "../../base.ts";
import { build } from "../../builder/open.ts";
import { promptGain } from "../../campaign/awards.ts";
import { buildSuccessor, promptSteadying } from "../../campaign/dying.ts";
import { loot } from "../../campaign/loot.ts";
import { promptAttack } from "../../dialogs/attack.ts";
import { promptCheck, promptSpecialty } from "../../dialogs/check.ts";
import { confirmDeletion } from "../../dialogs/confirm.ts";
import { promptDodge } from "../../dialogs/dodge.ts";
import { selectedSelf } from "../../dialogs/which-token.ts";
import { promptUse } from "../../powers/prompt.ts";
import { around, openSheet } from "../../window/helpers.ts";
import { addItem, removeItem } from "../dialogs/adding.ts";
import { askOtherAction, askRest } from "../dialogs/doings.ts";
import { addEffect } from "../dialogs/effect.ts";
import { give } from "../dialogs/handing.ts";
import { revealHorror } from "../dialogs/horror.ts";
import { dealOrHeal } from "../dialogs/wounds.ts";
import { pickImage } from "../editing.ts";
import { statisticsOf } from "../facts.ts";
import { AFFLICTION_COMMANDS } from "./afflictions.ts";
import { loadAnatomyEditor, streamingWeapon } from "./tabs.ts";

interface Click {
  actor: CreatureActor;
  target: HTMLElement;
  /** Shift was held. */
  shift: boolean;
  keyboard: boolean;
}

export function itemAround(actor: CreatureActor, target: EventTarget | null): OurItem | undefined {
  const id = around(target, "[data-item-id]")?.dataset.itemId;
  return itemsOf(actor, ...ITEM_TYPES).find((item) => item.id === id);
}

function found<Thing>(thing: Thing | undefined): Thing {
  if (thing === undefined) throw new Refusal("noLongerThere");
  return thing;
}

const itemOf = ({ actor, target }: Click) => found(itemAround(actor, target));

const partOf = ({ system }: CreatureActor, key?: string) => found(presentParts(system).find((part) => part === key));

function cardOf({ actor, target }: Click) {
  const id = around(target, "[data-card]")?.dataset.card;
  return found(threatsTo(actor).find(({ card }) => card.id === id)).card;
}

function effectOf({ actor, target }: Click) {
  const uuid = around(target, "[data-effect]")?.dataset.effect;
  return found([...actor.allApplicableEffects()].find((effect) => effect.uuid === uuid));
}

/** Everyone may read the message, so it holds neither the GM's notes nor the description's secrets. */
async function postItem(click: Click): Promise<unknown> {
  const item = itemOf(click);
  // Our own markers are left in, since the chat enriches a message for each viewer, by their own access.
  const options = { relativeTo: item, secrets: false, custom: false, rolls: false };
  const description = await foundry.applications.ux.TextEditor.implementation.enrichHTML(
    item.system.description,
    options,
  );
  // Foundry looks through a message for rolls and links, but not across elements.
  const name = item.name.split(/(?<=[[@])/);
  const context = { name, img: item.img, facts: statisticsOf(item), description };
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("parts/posted"), context);
  return ChatMessage.create({ content, speaker: speakerOf(click.actor), ...chosenVisibility() });
}

async function remove(document: { name: string; delete(): Promise<unknown> }): Promise<void> {
  if (await confirmDeletion(document.name)) await document.delete();
}

const print = async (actor: CreatureActor | null) => (await import("./print.ts")).savePrintable(actor);

const manner = ({ shift, keyboard }: Click) => ({ fast: shift, keyboard });

type Command = (click: Click) => Promise<unknown>;

/** A deed on the sheet of an actor in the sidebar is done by its selected token. */
const byToken =
  (command: Command): Command =>
  (click) =>
    command({ ...click, actor: selectedSelf(click.actor) });

/** What each button of the actor sheet does, by its `data-action`. */
export const COMMANDS: Record<string, Command> = {
  check({ actor, target, shift }) {
    const name = around(target, "[data-attribute]")?.dataset.attribute;
    return promptCheck(selectedSelf(actor), found(ATTRIBUTES.find((attribute) => attribute === name)), { fast: shift });
  },
  checkSpecialty: byToken((click) =>
    promptSpecialty(click.actor, found(itemsOf(click.actor, "specialty").find(({ id }) => id === itemOf(click).id))),
  ),
  attack(click) {
    const weapon = itemsOf(click.actor, "firearm", "melee").find(({ id }) => id === itemOf(click).id);
    return promptAttack(click.actor, found(weapon), manner(click));
  },
  attackUnarmed: (click) => promptAttack(click.actor, null, manner(click)),
  reload: byToken((click) => reload(itemOf(click))),
  continueStream: ({ actor }) => continueStream(actor),
  redirectStream: (click) => promptAttack(click.actor, found(streamingWeapon(click.actor)), manner(click)),
  stopStream: ({ actor }) => stopStream(actor),

  ...AFFLICTION_COMMANDS,
  dodge: (click) => promptDodge(cardOf(click), click.actor, { fast: !click.shift }),
  takeHit: (click) => takeHit(cardOf(click), click.actor),
  react: (click) => react(cardOf(click), click.actor, click.target.dataset.power ?? ""),

  openPart: ({ actor, target }) => dealOrHeal(actor, partOf(actor, target.dataset.part)),
  changePlan: async ({ actor }) => (await loadAnatomyEditor()).askPlan(actor),
  addParts: async ({ actor }) => (await loadAnatomyEditor()).askForParts(actor),
  editPart: async ({ actor, target }) => (await loadAnatomyEditor()).editPart(actor, partOf(actor, target.dataset.of)),
  removePart: async ({ actor, target }) =>
    (await loadAnatomyEditor()).askToRemove(actor, partOf(actor, target.dataset.of)),
  setSanity: ({ actor, target }) => actor.update({ system: { sanity: { value: Number(target.dataset.point) } } }),
  toggleUnaware: ({ actor }) => actor.update({ system: { unaware: !actor.system.unaware } }),
  rest: ({ actor }) => askRest(actor),
  otherAction: byToken(({ actor }) => askOtherAction(actor)),
  pickImage: ({ actor }) => pickImage(actor),
  revealHorror: ({ actor }) => revealHorror(actor),
  print: ({ actor }) => print(actor),
  printBlank: () => print(null),
  build: ({ actor }) => build(actor),
  buildSuccessor: ({ actor }) => buildSuccessor(actor),
  spendAward: ({ actor, target }) => promptGain(actor, target.dataset.award),
  steady: ({ actor }) => promptSteadying(actor),

  equip: (click) => toggleEquipped(itemOf(click)),
  repair: (click) => repair(itemOf(click)),
  use: byToken((click) => promptUse(click.actor, itemOf(click), Number(click.target.dataset.power), click.shift)),
  endTime: (click) => switchOff(itemOf(click)),
  give: (click) => give(click.actor, itemOf(click)),
  loot: ({ actor }) => loot(actor),
  postItem,
  addItem: ({ actor, target }) => addItem(actor, found(ITEM_TYPES.find((type) => type === target.dataset.type))),
  openItem: (click) => openSheet(itemOf(click)),
  deleteItem: (click) => removeItem(click.actor, itemOf(click)),

  addEffect: ({ actor }) => addEffect(actor),
  openEffect: (click) => openSheet(effectOf(click)),
  toggleEffect: (click) => effectOf(click).update({ disabled: !effectOf(click).disabled }),
  deleteEffect: (click) => remove(effectOf(click)),
};
