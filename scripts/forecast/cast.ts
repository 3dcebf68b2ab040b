import { fighterOf, unhurtSpeed } from "../../src/data/fighter.ts";
import { isCreature } from "../../src/data/guards.ts";
import { USUAL_AIMS, type Entrant, type Setup, type Side } from "../../src/rules/forecast/setup.ts";
import type { Point } from "../../src/rules/combat/geometry.ts";
import { DEFAULT_FIGHT } from "../../src/rules/house.ts";
import type { Data } from "../../table/common/objects.ts";
import { configOf } from "../../table/data/host.ts";
import { checked } from "../build/packs/validate.ts";

// The system tells its documents apart by these two globals.
Object.assign(globalThis, { Actor: configOf("Actor").documentClass, Item: configOf("Item").documentClass });

/** An actor of the packs, read through the system's own data models. In the dark, only night vision helps it. */
export function entrantOf(source: Data, side: Side, at: Point, dark = false): Entrant {
  const actor: unknown = new (configOf("Actor").documentClass)(checked("Actor", source));
  if (!isCreature(actor)) throw new Error("Only a character or an NPC can fight.");
  // Outside a world nothing has a UUID, and the rules tell items apart by it.
  for (const [index, item] of actor.items.contents.entries()) Object.assign(item, { uuid: `${index}` });
  actor.system.prepareBaseData();
  actor.system.prepareDerivedData();
  const subject = { uuid: "", name: actor.name, concealed: false };
  const fighter = fighterOf(actor, { subject, token: "", hidden: false, turn: null, acted: "" });
  return {
    fighter,
    speed: unhurtSpeed(actor),
    name: actor.name,
    side,
    at,
    cover: "none",
    dark: dark && !actor.system.nightVision,
  };
}

const FIELD = 40;
/** The squares between two lines that face each other. */
export const GAP = 5;

/** A fight on open, lit ground, under the default rulings. */
export function openFight(entrants: readonly Entrant[], fights: number): Setup {
  return {
    entrants,
    ground: { columns: FIELD, rows: FIELD, diagonal: 1, walls: [] },
    rulings: DEFAULT_FIGHT,
    aims: USUAL_AIMS,
    fights,
    seed: 1,
  };
}

/** One side, shoulder to shoulder in the middle of the open ground. */
export function lineOf(sources: readonly Data[], side: Side): Entrant[] {
  const x = FIELD / 2 + (side === "party" ? 0 : GAP);
  const top = Math.floor((FIELD - sources.length) / 2);
  return sources.map((source, index) => entrantOf(source, side, { x, y: top + index }));
}

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;
