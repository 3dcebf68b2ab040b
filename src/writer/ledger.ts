import type { CardKind } from "../data/cards.ts";
import { documentAt } from "../data/lookup.ts";
import { isCard, type Card, type CardState, type Change, type Entry, type Line } from "../data/messages.ts";
import { canonical, copyOf } from "../rules/basics.ts";
import type { Step } from "../rules/combat/events.ts";
import { nextSerial } from "./progress.ts";

/** What the writer needs of a document. */
export interface Writable {
  readonly uuid: string;
  readonly _source: object;
}

export function writableAt(uuid: string): (Writable & { update(data: object): Promise<unknown> }) | null {
  const found = documentAt(uuid);
  const writable =
    found instanceof Actor ||
    found instanceof Item ||
    found instanceof ActiveEffect ||
    found instanceof TokenDocument ||
    found instanceof WallDocument ||
    found instanceof AmbientLightDocument ||
    found instanceof JournalEntryPage ||
    found instanceof Combatant;
  return writable || isCard(found) ? found : null;
}

interface Embedding {
  id?: string;
  embedded?: "Item" | "ActiveEffect";
  /** False for what an undo works out again, and so does not reverse. */
  undoable?: boolean;
}

type Unscoped<Shape> = Shape extends unknown ? Omit<Shape, "scope" | "strict"> : never;

/**
 * The plan for one step of a card. Nothing here touches a document: it records changes, and reads see those already
 * recorded, so consequences chain in order.
 */
export class Ledger {
  readonly receipt = foundry.utils.randomID();
  /** The changes to carry out now, reversals included. */
  readonly planned: Change[] = [];
  /** What the card will have done, for a later undo. */
  standing: Change[];
  readonly requests: string[];
  readonly cardId: string;
  kind: string;
  entries: Entry[];
  history: Step[];
  /** A card with a question left open waits, whatever this says. */
  state: CardState = "applied";
  /** Marks the changes and entries recorded from here on. */
  scope = "";
  /** Marks the changes recorded from here on as all-or-nothing for undo. */
  strict = false;

  #facts: object;
  readonly #pending = new Map<string, unknown>();

  /** For a card that exists, or for a new one of a kind. */
  constructor(target: Card | string, request?: string) {
    const card = typeof target === "string" ? undefined : target;
    this.cardId = card?.id ?? "";
    this.kind = typeof target === "string" ? target : target.system.kind;
    this.requests = [...(card?.system.requests ?? []), ...(request ? [request] : [])];
    this.standing = [...(card?.system.changes ?? [])];
    this.entries = [...(card?.system.entries ?? [])];
    this.history = [...(card?.system.history ?? [])];
    this.#facts = card?.system.facts ?? {};
  }

  get facts(): object {
    return this.#facts;
  }

  /** Makes it a card of this kind, with these facts. */
  keep<Kind extends CardKind>(kind: Kind, facts: TerminalsCards[Kind]): void {
    this.kind = kind;
    this.#facts = copyOf(facts);
  }

  note(key: string, line: Omit<Line, "key"> = {}): void {
    this.entries.push({ ...line, key, scope: this.scope, serial: nextSerial(), receipt: this.receipt });
  }

  isPending(document: Writable, path: string): boolean {
    return this.#pending.has(`${document.uuid} ${path}`);
  }

  /** A stored value as it will be. Active Effects are not in it, and so cannot leak into a write. */
  read(document: Writable, path: string): unknown {
    const key = `${document.uuid} ${path}`;
    return this.#pending.has(key)
      ? this.#pending.get(key)
      : (foundry.utils.getProperty(document._source, path) ?? null);
  }

  /** Replaces values as one: undo restores all of them, or none if any has changed since. */
  set(document: Writable, values: Record<string, unknown>): void {
    const paths = Object.keys(values);
    const before = canonical(paths.map((path) => this.read(document, path)));
    const after = canonical(Object.values(values));
    if (before === after) return;
    for (const path of paths) this.#pending.set(`${document.uuid} ${path}`, values[path]);
    this.#record({ op: "set", uuid: document.uuid, paths, before, after });
  }

  /** Writes values that an undo does not simply reverse. A number is written as a difference, which keeps an edit made meanwhile. */
  put(document: Writable, values: Record<string, unknown>): void {
    const [{ uuid }, plain] = [document, { scope: "", strict: false }];
    for (const [path, value] of Object.entries(values)) {
      const was = this.read(document, path);
      this.#pending.set(`${uuid} ${path}`, value);
      this.planned.push(
        typeof value === "number" && typeof was === "number" && path.endsWith(".value")
          ? { op: "add", uuid, path, amount: value - was, result: value, capped: false, ...plain }
          : { op: "set", uuid, paths: [path], before: "", after: JSON.stringify([value]), ...plain },
      );
    }
  }

  add(document: Writable, path: string, amount: number, capped: boolean): void {
    if (amount === 0) return;
    const result = Number(this.read(document, path)) + amount;
    this.#pending.set(`${document.uuid} ${path}`, result);
    this.#record({ op: "add", uuid: document.uuid, path, amount, result, capped });
  }

  /** The id is fixed in the plan, so that carrying it out twice makes one item or effect. */
  create(owner: Writable, source: object, { id = foundry.utils.randomID(), embedded, undoable }: Embedding = {}): void {
    this.#record(
      { op: "create", uuid: owner.uuid, id, item: canonical({ ...source, _id: id }), ...(embedded && { embedded }) },
      undoable,
    );
  }

  remove(owner: Writable, part: Item.Implementation | ActiveEffect.Implementation, { undoable }: Embedding = {}): void {
    const item = undoable === false ? "" : canonical(part.toObject());
    this.#record({ op: "delete", uuid: owner.uuid, id: part.id ?? "", item, embedded: part.documentName }, undoable);
  }

  /** Whoever receives it is not wearing it, and their role did not grant it. */
  moveItem(item: Item.Implementation, from: Writable, to: Writable): void {
    const source = item.toObject();
    const system = "equipped" in source.system ? { ...source.system, equipped: false } : source.system;
    this.remove(from, item);
    this.create(to, { ...source, system, flags: { ...source.flags, terminals: {} } });
  }

  /** For a card that is only ever undone whole: of each value that it sets, keeps the first and the last state. */
  squash(): void {
    const kept = new Map<unknown, Change>();
    for (const change of this.standing) {
      const key = change.op === "set" ? String([change.uuid, change.paths]) : change;
      const first = kept.get(key);
      kept.set(key, first?.op === "set" && change.op === "set" ? { ...change, before: first.before } : change);
    }
    this.standing = [...kept.values()];
  }

  #record(change: Unscoped<Change>, undoable = true): void {
    const scoped = { ...change, scope: this.scope, strict: this.strict };
    this.planned.push(scoped);
    if (undoable) this.standing.push(scoped);
  }
}
