import type { Values } from "../i18n.ts";
import type { Filing, GameEvent, Step } from "../rules/combat/events.ts";
import { choice, fields, record, text, whole } from "./fields.ts";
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
  | { op: "create" | "delete"; id: string; item: string; embedded?: "Item" | "ActiveEffect" }
);

/** A line of a card that is no event of the resolver's: a key below `TERMINALS.Entry`, put into words for each viewer. */
export interface Line {
  key: string;
  subject?: Subject;
  values?: Values;
  /** Values that are themselves keys in lang/. */
  terms?: Record<string, string>;
  tone?: "harm" | "mind" | "warn";
  /** Shown only to those who may observe the subject. */
  secret?: boolean;
  /** A detail, in quieter type. */
  aside?: boolean;
}

/** `receipt` names the step of the card that wrote it. */
export type Entry = (GameEvent | (Line & Partial<Filing> & { type?: undefined; scope: string })) & { receipt?: string };

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "terminals.finished": number;
  }
}

/** The serial of the last plan that was carried out, or -1 before the writer has begun to count. */
export const finishedSerial = (): number => game.settings.get("terminals", "finished");

/** An interface as the plain object that a field holds. */
type Plain<Shape> = { [Key in keyof Shape]: Shape[Key] };

function requestSchema() {
  return {
    schemaVersion: whole(SCHEMA_VERSION),
    kind: text(),
    actor: text(),
    /** The token that the actor acts from, or `""` off the map. */
    token: text(),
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
    entries: new fields.ArrayField(record<Plain<Entry>>()),
    /** What it did to creatures. Undo takes these out, and works all later ones out again. */
    history: new fields.ArrayField(record<Plain<Step>>()),
    /** All else that it has done, such as moving a token or an item. Undo reverses these. */
    changes: new fields.ArrayField(record<Change>()),
    /** The last plan, stored before it is carried out. */
    step: new fields.SchemaField({
      serial: whole(0, 0, Number.MAX_SAFE_INTEGER),
      receipt: text(),
      changes: new fields.ArrayField(record<Change>()),
      /** In format 1, what the card became afterwards. */
      state: choice(CARD_STATES, "applied"),
    }),
    /** In format 1, the receipt of the last step that was carried out. */
    finished: text(),
  };
}

/** A result. It counts only if a GM wrote it. */
class CardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof cardSchema>, ChatMessage.Implementation> {
  static override defineSchema = cardSchema;

  get unfinished(): boolean {
    const { serial, receipt } = this.step;
    return serial ? finishedSerial() >= 0 && serial > finishedSerial() : receipt !== this.finished;
  }

  /** What the card says. It is stored complete, and so says it a moment before its changes have been made. */
  get outcome(): CardState {
    return this._source.state;
  }

  /** A macro that sees `applied` may count on the changes being there. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    this.state = this.unfinished ? "waiting" : this.outcome;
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
