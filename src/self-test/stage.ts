import { isCreature, itemsOf, type CreatureActor } from "../data/guards.ts";
import { TEMPORARY } from "../data/temporary.ts";
import { t } from "../i18n.ts";
import { full, recordOf } from "../rules/basics.ts";
import { PARTS } from "../rules/creature/parts.ts";
import { made } from "./expect.ts";

// The cast brings all its own numbers, so neither the packs nor the house's settings decide a result. The shooter's
// lowest roll is a hit where it was aimed, and the target, with no Agility, dodges nothing.
export const SHOOTER_AGILITY = 20;
export const HIT_POINTS = 50;
export const DAMAGE = 4;
export const ARMOR = 1;
export const DURABILITY = 9;
export const ROUNDS = 7;
const SQUARE = 100;

export const named = (what: string) => `${t("SelfTest.name")}: ${what}`;
const typesOf = (name: "Actor" | "Item" | "JournalEntryPage"): string[] =>
  Object.keys(game.system.documentTypes[name] ?? {});

const GUN = {
  type: "firearm",
  system: { damage: `${DAMAGE}`, mode: "selective", ammunition: "self-test", loaded: full(ROUNDS) },
};
const MAGAZINE = { type: "ammunition", system: { key: "self-test", rounds: full(ROUNDS) } };
const VEST = { type: "armor", system: { reduction: ARMOR, durability: full(DURABILITY), equipped: true } };

// The manifest's types are only strings to the compiler, so what is made from them is passed on as plain data.
interface Maker {
  create(data: object): Promise<unknown>;
}
const marked: object = { flags: TEMPORARY };
export const make = (maker: Maker, data: object) =>
  maker.create({ ...data, ...marked, ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE } });
export const itemData = <Data extends { type: string }>(data: Data) => ({ name: named(data.type), ...data });

export async function makeCreature(name: string, agility: number, items: { type: string }[]): Promise<CreatureActor> {
  const system = { attributes: { agility }, body: recordOf(PARTS, () => full(HIT_POINTS)), sanity: full(10) };
  const actor = await make(Actor, { name: named(name), type: "character", system, items: items.map(itemData) });
  return made(name, isCreature(actor) ? actor : null);
}

/** A linked shooter and an unlinked target, on a scene that no one is shown. */
export async function buildStage() {
  const shooter = await makeCreature("shooter", SHOOTER_AGILITY, [GUN, MAGAZINE]);
  const base = await makeCreature("target", 0, [VEST]);
  const scene = await make(Scene, {
    name: named("scene"),
    active: false,
    navigation: false,
    grid: { type: CONST.GRID_TYPES.SQUARE, size: SQUARE, distance: 5, units: "ft" },
  });
  const place = async ({ id, name }: CreatureActor, column: number, actorLink: boolean) => {
    const data = { name, actorId: id, actorLink, x: column * SQUARE, y: 15 * SQUARE };
    const tokens = scene instanceof Scene ? await scene.createEmbeddedDocuments("Token", [data]) : [];
    return made("Token", tokens?.[0]);
  };
  const [attacker, target] = [await place(shooter, 15, true), await place(base, 18, false)];
  const victim: unknown = target.actor;
  return {
    scene: made("Scene", target.parent),
    shooter,
    attacker,
    target,
    base,
    victim: made("Token#actor", isCreature(victim) ? victim : null),
    gun: made("firearm", itemsOf(shooter, "firearm")[0]),
  };
}
export type Stage = Awaited<ReturnType<typeof buildStage>>;

/** The shooter goes first. It is never the active combat, so no one's tracker shows it. */
export async function beginCombat({ scene, attacker, target }: Stage): Promise<Combat.Implementation> {
  const sceneId = scene.id;
  const combat = made("Combat", await Combat.create({ scene: sceneId, active: false, ...marked }));
  const combatants = [target, attacker].map(({ id, actorId }, initiative) => ({
    tokenId: id,
    sceneId,
    actorId,
    initiative,
  }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
  return combat;
}

async function makePage(type: string): Promise<unknown> {
  const entry = await make(JournalEntry, { name: named(type), pages: [itemData({ type })] });
  return entry instanceof JournalEntry && entry.pages.contents[0];
}

/** One document of each type in the manifest. Each creature carries an item of every type. */
export function specimens(): { type: string; make(): Promise<unknown> }[] {
  const items = typesOf("Item").map((type) => itemData({ type }));
  const carried = (type: string) => (type === "character" || type === "npc" ? items : []);
  return [
    ...typesOf("Actor").map((type) => ({
      type,
      make: () => make(Actor, { name: named(type), type, items: carried(type) }),
    })),
    ...items.map((data) => ({ type: data.type, make: () => make(Item, data) })),
    ...typesOf("JournalEntryPage").map((type) => ({ type, make: () => makePage(type) })),
  ];
}
