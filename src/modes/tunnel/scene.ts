import { creatureAt } from "../../data/lookup.ts";
import { subjectOf, type Subject } from "../../data/subject.ts";
import { Refusal } from "../../i18n.ts";
import type { Dice } from "../../writer/dice.ts";
import type { Tunnel } from "./model.ts";
import type { Order } from "./requests.ts";
import {
  addDiver,
  advance,
  begin,
  chooseForRest,
  editDiver,
  editProgress,
  placeObject,
  removeDiver,
  reset,
} from "./rules/directing.ts";
import { Illegal, keepInside, type Diver, type Scene } from "./rules/dive.ts";
import { inForce } from "./rules/numbers.ts";

export const objectsIn = (tunnel: Tunnel): Item.Implementation[] =>
  tunnel.items.contents.toSorted((a, b) => a.sort - b.sort);

/** A copy of a tunnel for the rules to work on, without the divers and objects that have since been deleted. */
export function sceneOf(tunnel: Tunnel, dice: Dice): Scene {
  const { dive, numbers } = tunnel.system;
  const scene: Scene = {
    dive: foundry.utils.deepClone(dive),
    numbers: inForce(numbers),
    objects: objectsIn(tunnel).map(({ id, name }) => ({ id: id ?? "", name })),
    beats: [],
    roll: (faces) => dice.ownDie(faces),
    score: ({ id }, attribute) => creatureAt(id)?.system.attributes[attribute] ?? 0,
  };
  scene.dive.finds = scene.dive.finds.filter(({ id }) => tunnel.items.has(id));
  for (const { id } of dive.divers) if (!creatureAt(id)) removeDiver(scene, id);
  keepInside(scene);
  return scene;
}

export function subjectFor({ id, name }: Diver): Subject {
  const actor = creatureAt(id);
  return actor ? subjectOf(actor) : { uuid: id, name, concealed: false };
}

/** Runs some rules, and puts their objection into words. */
export async function lawfully<Result>(run: () => Result): Promise<Awaited<Result>> {
  try {
    return await run();
  } catch (error) {
    throw error instanceof Illegal ? new Refusal(`tunnel.${error.reason}`, error.values) : error;
  }
}

async function addDivers(scene: Scene, uuids: string[]): Promise<void> {
  for (const uuid of uuids) {
    const actor = creatureAt(uuid);
    if (!actor) throw new Illegal("notCreature");
    await addDiver(scene, actor.uuid, actor.name);
  }
}

export function carryOut(scene: Scene, tunnel: Tunnel, { order, target, detail, value }: Order): Promise<void> | void {
  switch (order) {
    case "begin":
      return begin(scene, tunnel.system.approach);
    case "advance":
      return advance(scene);
    case "reset":
      return reset(scene);
    case "remove":
      return removeDiver(scene, target);
    case "edit":
      return editDiver(scene, target, detail, value);
    case "place":
      return placeObject(scene, target, detail);
    case "progress":
      return editProgress(scene, target, value);
    case "rest":
      return chooseForRest(scene, detail, target, Boolean(value));
    case "add":
      return addDivers(scene, target.split(" "));
  }
}
