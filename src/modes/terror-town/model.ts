import { choice, fields, flag, text, whole } from "../../data/fields.ts";
import { SCHEMA_VERSION } from "../../data/format.ts";
import { BEATS, ENDINGS, type Beat } from "./rules/game.ts";
import { ENCOUNTERS, FINDS, WEAPON_KINDS, WORLDS } from "./rules/tables.ts";

const count = (initial = 0) => whole(initial, 0, Number.MAX_SAFE_INTEGER);
const SUBJECTS: Beat["subject"][] = [...new Set([...FINDS, ...WEAPON_KINDS, ...ENCOUNTERS, ...WORLDS])];
const OPTIONAL = { required: true, nullable: true, initial: null } as const;

function runField() {
  const weapon = new fields.SchemaField({ kind: choice(WEAPON_KINDS, "pistol"), shots: whole(1, 1) });
  const fight = { monster: choice(ENCOUNTERS, "drooler"), life: count(), cornered: flag() };
  return new fields.SchemaField(
    {
      escape: count(),
      life: count(),
      maxLife: count(),
      keys: count(),
      kills: count(),
      turn: count(),
      world: choice(WORLDS, "our"),
      weapons: new fields.ArrayField(weapon),
      fight: new fields.SchemaField(fight, OPTIONAL),
      ending: choice(["none", ...ENDINGS], "none"),
    },
    OPTIONAL,
  );
}

function survivorSchema() {
  const beat = new fields.SchemaField({
    turn: count(),
    kind: choice(BEATS, "stayed"),
    subject: choice(SUBJECTS, "our"),
    dice: new fields.ArrayField(whole(1, 1)),
    amount: count(),
    target: whole(0, Number.MIN_SAFE_INTEGER),
  });
  const record = new fields.SchemaField({
    ending: choice([...ENDINGS, "abandoned"], "defeat"),
    turns: count(),
    keys: count(),
    kills: count(),
    /** The monster that the run ended with, if any. */
    monster: text(),
  });
  return {
    schemaVersion: whole(SCHEMA_VERSION),
    run: runField(),
    /** The latest part of the run's story, oldest first. */
    story: new fields.ArrayField(beat),
    /** How many beats at the end of the story belong to the last move. */
    fresh: count(),
    /** Goes up with every write, so that a move rolled against an older state is noticed. */
    revision: count(),
    records: new fields.ArrayField(record),
  };
}

/** A Terror Town player: the run in progress, and the runs that are over. */
export class SurvivorModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof survivorSchema>,
  Actor.Implementation
> {
  static override defineSchema = survivorSchema;
}

export type Survivor = Actor.OfType<"survivor">;

declare global {
  interface TerminalsActorModels {
    survivor: typeof SurvivorModel;
  }
}
