import { CARRIED, isItem } from "../../data/guards.ts";
import { Refusal } from "../../i18n.ts";
import { authorize } from "../../writer/actions.ts";
import { Cup } from "../../writer/cup.ts";
import { settled } from "../../writer/settled.ts";
import type { Tunnel } from "./model.ts";
import { requestOrder, type Order } from "./requests.ts";
import { mustBeWithin } from "./rules/directing.ts";
import { NUMBERS, type NumberName } from "./rules/tables.ts";
import { carryOut, lawfully, objectsIn, sceneOf } from "./scene.ts";

// What the GM does from the sheet.

const mustBeGM = (): void => authorize(game.user, null, true);

/** Setting up is nobody else's business, and is stored at once. From the start of the dive, all goes through the writer. */
export async function giveOrder(tunnel: Tunnel, given: Pick<Order, "order"> & Partial<Order>): Promise<unknown> {
  mustBeGM();
  const { turn, dive } = tunnel.system;
  const order = { tunnel: tunnel.uuid, turn, target: "", detail: "", value: null, ...given };
  if (dive.phase !== "setup" || order.order === "begin") return settled(await requestOrder(order, {}));
  const scene = sceneOf(tunnel, new Cup());
  await lawfully(() => carryOut(scene, tunnel, order));
  return tunnel.update({ system: { dive: scene.dive, turn: foundry.utils.randomID(), card: "", told: "" } });
}

/** Until the dive begins, unhurt divers follow the starting HP. */
export async function setNumber(tunnel: Tunnel, name: NumberName, typed: number | null): Promise<unknown> {
  mustBeGM();
  const { numbers, dive } = tunnel.system;
  const value = await lawfully(() => mustBeWithin(name === "exit" ? (typed ?? 0) : typed, NUMBERS[name]));
  const follows = name === "hp" && dive.phase === "setup";
  const divers = dive.divers.map((diver) => (diver.hp === numbers.hp ? { ...diver, hp: value } : diver));
  return tunnel.update({ system: { numbers: { [name]: value }, ...(follows && { dive: { divers } }) } });
}

/** Hides a copy of an item, to be found after all the others. */
export async function hideObject(tunnel: Tunnel, item: Item.Implementation): Promise<unknown> {
  mustBeGM();
  const [source, dropped]: [ReturnType<typeof item.toObject>, unknown] = [item.toObject(), item];
  if (!isItem(dropped, ...CARRIED)) throw new Refusal("tunnel.notObject", { item: item.name });
  const sort = (objectsIn(tunnel).at(-1)?.sort ?? 0) + 1;
  return tunnel.createEmbeddedDocuments("Item", [{ ...source, folder: null, sort }]);
}
