import { knownSpecialties } from "../../../actions/campaign/awards.ts";
import { catalogue, copyData, itemAt } from "../../../data/catalogue.ts";
import { isItem, itemsOf, type CreatureActor } from "../../../data/guards.ts";
import { cameWith, grantedBy } from "../../../documents/granted.ts";
import { listOf, Refusal, t } from "../../../i18n.ts";
import { isTwin, needsSwap } from "../../../rules/campaign/awards.ts";
import { SPECIALTY_LIMIT } from "../../../rules/dice/check.ts";
import { displacedBy } from "../../../rules/creature/harm.ts";
import { ask } from "../../dialogs/ask.ts";
import { confirmDeletion, confirmLoss } from "../../dialogs/confirm.ts";
import { textField } from "../../window/fields.ts";
import { openSheet } from "../../window/helpers.ts";
import { pick } from "../../dialogs/pick.ts";

const sameName = (a: string, b: string): boolean => a.localeCompare(b, undefined, { sensitivity: "base" }) === 0;

function copyFor(actor: CreatureActor, item: Item.Implementation): Item.CreateData {
  const worn = actor.system.worn.map(({ system }) => system.armor);
  const clashes = isItem(item, "armor") && displacedBy(item.system.armor, worn).length > 0;
  // A copy of what another's role gave must not go when this actor's role changes.
  return copyData(item, { flags: { terminals: { grantedBy: "" } }, system: clashes ? { equipped: false } : {} });
}

/** Undefined if the player would rather keep them all. */
export async function askWhichToGiveUp(actor: CreatureActor, name: string) {
  const choices = itemsOf(actor, "specialty").map(({ uuid, name, img }) => ({ value: uuid, name, img }));
  const chosen = await pick(t("Sheet.swap"), t("Sheet.swapHint", { limit: SPECIALTY_LIMIT, name }), choices);
  return itemsOf(actor, "specialty").find(({ uuid }) => uuid === chosen);
}

/** A seventh specialty takes the place of another, or is declined. */
async function learn(actor: CreatureActor, specialty: Item.CreateData, key = ""): Promise<void> {
  const known = knownSpecialties(actor);
  const twin = known.find((one) => isTwin(one, { key, name: specialty.name }));
  if (twin) throw new Refusal("alreadyKnown", { name: twin.name });
  const full = needsSwap(known);
  const forgotten = full ? await askWhichToGiveUp(actor, specialty.name) : undefined;
  if (full && !forgotten) return;
  const [learned] = (await actor.createEmbeddedDocuments("Item", [specialty])) ?? [];
  if (learned) await forgotten?.delete();
}

/** Gives an actor a copy of an item, with whatever comes with it. */
export async function addCopy(actor: CreatureActor, item: Item.Implementation): Promise<void> {
  if (isItem(item, "specialty")) return learn(actor, copyFor(actor, item), item.system.key);
  const twin =
    isItem(item, "ability") && itemsOf(actor, "ability").find(({ system }) => system.key === item.system.key);
  if (twin && sameName(twin.name, item.name)) throw new Refusal("alreadyKnown", { name: twin.name });
  const extras = await Promise.all(grantedBy(item).map(itemAt));
  const items = [item, ...extras.filter((extra) => extra !== null)];
  await actor.createEmbeddedDocuments(
    "Item",
    items.map((each) => copyFor(actor, each)),
  );
}

/** Deletes an item after asking. What came with an ability goes with it. */
export async function removeItem(actor: CreatureActor, item: Item.Implementation): Promise<void> {
  const extras = await cameWith(item);
  const values = { name: item.name, extras: listOf(extras.map(({ name }) => name)) };
  const sure =
    extras.length > 0 ? confirmLoss("Sheet.delete", t("Sheet.deleteWith", values)) : confirmDeletion(item.name);
  if (!(await sure)) return;
  const ids = [item, ...extras].map(({ id }) => id ?? "").filter((id) => actor.items.has(id));
  await actor.deleteEmbeddedDocuments("Item", ids);
}

/** Offers the known items of a type, or makes a new one under the name that is typed. */
export async function addItem(actor: CreatureActor, type: Item.SubType): Promise<unknown> {
  const entries = catalogue().filter((entry) => entry.type === type);
  const title = `${t("Sheet.add")}: ${game.i18n.localize(`TYPES.Item.${type}`)}`;
  const answer = await ask({
    title,
    template: "actor/dialogs/add",
    context: { choices: entries.map((entry) => ({ entry, inWorld: entry instanceof Item })) },
    fields: [textField({ name: "name", label: t("Sheet.ownName") })],
    buttons: ["Sheet.create"],
    check({ action, text }) {
      if (action !== "choose" && !text("name")) throw new Refusal("needsName");
    },
    width: 460,
  });
  if (!answer) return;
  const name = answer.text("name");
  const uuid = answer.button.dataset.value ?? entries.find((entry) => sameName(entry.name, name))?.uuid;
  const known = uuid && (await itemAt(uuid));
  if (known) return addCopy(actor, known);
  if (answer.action === "choose") throw new Refusal("noLongerThere");
  if (type === "specialty") return learn(actor, { name, type });
  const [created] = (await actor.createEmbeddedDocuments("Item", [{ name, type }])) ?? [];
  return openSheet(created);
}
