import { CARRIED, isItem } from "../../data/guards.ts";
import { creatureAt } from "../../data/lookup.ts";
import { Refusal } from "../../i18n.ts";
import { authorize } from "../../writer/actions.ts";
import { Dice } from "../../writer/dice.ts";
import { settled } from "../../writer/settled.ts";
import type { Tunnel } from "./model.ts";
import { requestOrder, type Order } from "./requests.ts";
import type { Position } from "./rules/dive.ts";
import type { Numbers } from "./rules/tables.ts";
import { carryOut, lawfully, objectsIn, sceneOf } from "./scene.ts";

// What the GM does from the sheet.

const mustBeGM = (): void => authorize(game.user, null, true);

/** Setting up is nobody else's business, and is stored at once. From the start of the dive, all goes through the writer. */
export async function giveOrder(tunnel: Tunnel, given: Pick<Order, "order"> & Partial<Order>): Promise<unknown> {
  mustBeGM();
  const { turn, dive } = tunnel.system;
  const order = { tunnel: tunnel.uuid, turn, target: "", detail: "", value: null, ...given };
  if (dive.phase !== "setup" || order.order === "begin") return settled(await requestOrder(order, {}));
  const scene = sceneOf(tunnel, new Dice());
  await lawfully(() => carryOut(scene, tunnel, order));
  return tunnel.update({ system: { dive: scene.dive, turn: foundry.utils.randomID(), card: "", told: "" } });
}

/** Until the dive begins, unhurt divers follow the starting HP. */
export async function setNumbers(tunnel: Tunnel, revise: (position: Position) => Partial<Numbers>): Promise<unknown> {
  mustBeGM();
  const { dive, numbers: before } = tunnel.system;
  const numbers = await lawfully(() => revise(sceneOf(tunnel, new Dice())));
  const { hp = before.hp } = numbers;
  const follows = hp !== before.hp && dive.phase === "setup";
  const divers = dive.divers.map((diver) => (diver.hp === before.hp ? { ...diver, hp } : diver));
  return tunnel.update({ system: { numbers, ...(follows && { dive: { divers } }) } });
}

export async function rename(tunnel: Tunnel, name: string): Promise<unknown> {
  mustBeGM();
  if (!name) throw new Refusal("tunnel.noName");
  return tunnel.update({ name });
}

const canBeHidden = (dropped: unknown): boolean => isItem(dropped, ...CARRIED);

/** Hides copies of items, to be found after all the others. */
export async function hideObjects(tunnel: Tunnel, items: Item.Implementation[]): Promise<unknown> {
  mustBeGM();
  const unfit = items.find((item) => !canBeHidden(item));
  if (unfit) throw new Refusal("tunnel.notObject", { item: unfit.name });
  const first = (objectsIn(tunnel).at(-1)?.sort ?? 0) + 1;
  const copies = items.map((item, index) => ({ ...item.toObject(), folder: null, sort: first + index }));
  return tunnel.createEmbeddedDocuments("Item", copies);
}

/** Takes what a tunnel can use from a folder, and passes over the rest. */
export async function unpackFolder(tunnel: Tunnel, folder: Folder.Implementation): Promise<unknown> {
  mustBeGM();
  const uuids: string[] = folder.contents.map(({ uuid }) => uuid);
  const diving = new Set(tunnel.system.dive.divers.map(({ id }) => id));
  const divers = uuids.filter((uuid) => creatureAt(uuid) && !diving.has(uuid));
  if (divers.length > 0) return giveOrder(tunnel, { order: "add", target: divers.join(" ") });
  // A compendium's folder holds only index entries.
  const loaded: unknown[] = folder.type === "Item" ? await Promise.all(uuids.map((uuid) => fromUuid(uuid))) : [];
  const items = loaded.filter((one) => one instanceof Item).filter(canBeHidden);
  if (items.length === 0) throw new Refusal("tunnel.nothingInFolder", { folder: folder.name });
  return hideObjects(tunnel, items);
}
