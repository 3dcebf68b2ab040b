import type { Values } from "../i18n.ts";
import type { Wound } from "../rules/creature/harm.ts";
import type { Modifier } from "../rules/dice/pool.ts";
import { choice, fields, text, whole } from "./fields.ts";
import { SCHEMA_VERSION } from "./format.ts";
import type { Subject } from "./subject.ts";

const CARD_STATES = ["waiting", "applied", "undone", "refused"] as const;
export type CardState = (typeof CARD_STATES)[number];

/** One write. Values are JSON text, which Foundry neither merges nor expands. */
export type Change = {
  uuid: string;
  /** Which part of the card it belongs to, so that one victim can be corrected alone. */
  scope: string;
  /** Undoing it inexactly would make or lose something, so the undo is refused instead. */
  strict: boolean;
} & (
  | { op: "add"; path: string; amount: number; result: number; capped: boolean }
  | { op: "set"; paths: string[]; before: string; after: string }
  | { op: "create" | "delete"; id: string; item: string }
);

/** One line of a card: a key below `TERMINALS.Entry`, put into words for each viewer. */
export type Entry = {
  key: string;
  scope: string;
  subject?: Subject;
  values?: Values;
  /** Values that are themselves keys in lang/. */
  terms?: Record<string, string>;
  tone?: "harm" | "mind" | "warn";
  /** Shown only to those who may observe the subject. */
  secret?: boolean;
  wound?: Wound;
  /** The named dice of a roll that the line reports. */
  modifiers?: Modifier[];
  /** The step that wrote it. */
  receipt?: string;
};

function record<Shape extends Record<string, unknown> = Record<string, unknown>>() {
  return new fields.ObjectField<{ required: true }, Shape, Shape, Shape>({ required: true });
}

function requestSchema() {
  return {
    schemaVersion: whole(SCHEMA_VERSION),
    kind: text(),
    actor: text(),
    /** The card that it answers; once handled, the card that holds its result. */
    card: text(),
    state: choice(["waiting", "handled"], "waiting"),
    payload: record(),
    /** A name for each of the message's rolls. */
    dice: new fields.ArrayField(text()),
  };
}

/** What a user asks the writer to do. Its author can edit it, so nothing in it is trusted. */
class RequestModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof requestSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = requestSchema;
}

function cardSchema() {
  return {
    schemaVersion: whole(SCHEMA_VERSION),
    kind: text(),
    state: choice(CARD_STATES, "waiting"),
    actor: text(),
    /** The ids of the requests that it has taken in. */
    requests: new fields.ArrayField(text()),
    facts: record(),
    entries: new fields.ArrayField(record<Entry>()),
    /** All that this card has done and not taken back. */
    changes: new fields.ArrayField(record<Change>()),
    /** The last plan, stored before it is carried out. `state` is what the card becomes afterwards. */
    step: new fields.SchemaField({
      receipt: text(),
      changes: new fields.ArrayField(record<Change>()),
      state: choice(CARD_STATES, "applied"),
    }),
    /** The receipt of the last step that was carried out. */
    finished: text(),
  };
}

/** A result. It counts only if a GM wrote it. */
class CardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof cardSchema>, ChatMessage.Implementation> {
  static override defineSchema = cardSchema;

  get unfinished(): boolean {
    return this.step.receipt !== this.finished;
  }
}

function checkSchema() {
  return { schemaVersion: whole(SCHEMA_VERSION), actor: text(), facts: record() };
}

/** A plain check, which changes nothing of anyone else's and so needs no GM. */
class CheckModel extends foundry.abstract.TypeDataModel<ReturnType<typeof checkSchema>, ChatMessage.Implementation> {
  static override defineSchema = checkSchema;
}

export const MESSAGE_MODELS = { request: RequestModel, card: CardModel, check: CheckModel };

export type Request = ChatMessage.OfType<"request">;
export type Card = ChatMessage.OfType<"card">;
export type Check = ChatMessage.OfType<"check">;

export function isMessage<Type extends keyof typeof MESSAGE_MODELS>(
  message: unknown,
  type: Type,
): message is ChatMessage.OfType<Type> {
  return message instanceof ChatMessage && message.type === type;
}

export function isCard(message: unknown): message is Card {
  return isMessage(message, "card") && Boolean(message.author?.isGM);
}

export function cardAt(id: string): Card | null {
  const message: unknown = game.messages.get(id);
  return isCard(message) ? message : null;
}
