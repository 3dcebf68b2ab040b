import { LIMITS } from "../rules/basics.ts";
import { CLEARANCES, DOOR_SWITCHES, FILE_KINDS, LIGHT_SWITCHES, type Attempt } from "../rules/terminal/terminal.ts";
import { choice, fields, flag, html, record, text, whole } from "./fields.ts";
import { SCHEMA_VERSION } from "./format.ts";

const USUAL_BREAK_IN = 7;

const optionalWhole = (initial: number | null) =>
  new fields.NumberField({ required: true, nullable: true, integer: true, min: 0, max: LIMITS.amount, initial });

/** The id outlasts renaming and reordering, so what has been read stays read. */
const listed = () => ({
  id: new fields.StringField({ required: true, nullable: false, initial: () => foundry.utils.randomID() }),
  name: text(),
  access: choice(CLEARANCES, "none"),
});

function commandSchema() {
  const to = choice([...DOOR_SWITCHES, ...LIGHT_SWITCHES], "open");
  const pixels = () => whole(0, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  return {
    ...listed(),
    reply: text(),
    once: flag(),
    /** Each `uuid` is a door's or a light's. */
    switches: new fields.ArrayField(new fields.SchemaField({ uuid: text(), to })),
    /** The UUID of an item with a power that can be used. */
    power: text(),
    /** Where that is released. With no scene's id, it is at the operator. */
    spot: new fields.SchemaField({ scene: text(), x: pixels(), y: pixels() }),
  };
}

function terminalSchema() {
  return {
    schemaVersion: whole(SCHEMA_VERSION),
    greeting: html(),
    files: new fields.ArrayField(
      new fields.SchemaField({ ...listed(), kind: choice(FILE_KINDS, "file"), byline: text(), text: html() }),
    ),
    commands: new fields.ArrayField(new fields.SchemaField(commandSchema())),
    passwords: new fields.ArrayField(new fields.SchemaField({ word: text(), access: choice(CLEARANCES, "gamma") })),
    breakIn: optionalWhole(USUAL_BREAK_IN),
    mayPush: flag(true),
    /** How near to its map note an operator must stand, in feet. */
    reach: optionalWhole(null),

    locked: flag(),
    /** By actor id. */
    attempts: record<Record<string, Attempt | null>>(),
    /** By command id. */
    spent: record<Record<string, boolean | null>>(),
    /** The id of the actor whose screen everyone is being shown. */
    shown: text(),
  };
}

class TerminalModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof terminalSchema>,
  JournalEntryPage.Implementation
> {
  static override defineSchema = terminalSchema;

  /** Foundry opens a map note only for an observer of its page. What is read there is decided by access. */
  protected override async _preCreate(data: object): Promise<void> {
    if (foundry.utils.hasProperty(data, "ownership")) return;
    this.parent.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } });
  }
}

export const PAGE_MODELS = { terminal: TerminalModel };

export type TerminalPage = JournalEntryPage.OfType<"terminal">;

export const isTerminal = (page: unknown): page is TerminalPage =>
  page instanceof JournalEntryPage && page.type === "terminal";
