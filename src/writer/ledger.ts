import { type CreatureActor, sparesFor } from "../data/guards.ts";
import { documentAt } from "../data/lookup.ts";
import { isCard, type Card, type CardState, type Change, type Entry } from "../data/messages.ts";
import type { Spare } from "../rules/creature/ammunition.ts";
import { recordOf, type Gauge } from "../rules/basics.ts";
import { PARTS } from "../rules/creature/body.ts";
import type { Creature } from "../rules/creature/harm.ts";

/** What the writer needs of a document. */
export interface Writable {
  readonly uuid: string;
  readonly _source: object;
}

export function writableAt(uuid: string): (Writable & { update(data: object): Promise<unknown> }) | null {
  const found = documentAt(uuid);
  const writable =
    found instanceof Actor || found instanceof Item || found instanceof TokenDocument || found instanceof Combatant;
  return writable || isCard(found) ? found : null;
}

type Unscoped<Shape> = Shape extends unknown ? Omit<Shape, "scope" | "strict"> : never;

const sortKeys = (_key: string, value: unknown): unknown =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** JSON in which equal values give equal text. */
export const canonical = (value: unknown): string => JSON.stringify(value, sortKeys);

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
  entries: Entry[];
  facts: object;
  state: CardState = "applied";
  /** Marks the changes and entries recorded from here on. */
  scope = "";
  /** Marks the changes recorded from here on as all-or-nothing for undo. */
  strict = false;

  readonly #pending = new Map<string, unknown>();

  constructor(card?: Card, request?: string) {
    this.requests = [...(card?.system.requests ?? []), ...(request ? [request] : [])];
    this.standing = [...(card?.system.changes ?? [])];
    this.entries = [...(card?.system.entries ?? [])];
    this.facts = card?.system.facts ?? {};
  }

  note(key: string, entry: Omit<Entry, "key" | "scope"> = {}): void {
    this.entries.push({ ...entry, key, scope: this.scope, receipt: this.receipt });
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

  /** A `{value, max}` under `system` whose every assignment is recorded. Undo keeps a capped one within its maximum. */
  gauge(document: Writable, name: string, capped = true): Gauge {
    const [valuePath, maxPath] = [`system.${name}.value`, `system.${name}.max`];
    const number = (path: string) => Number(this.read(document, path));
    const fromEffects =
      Number(foundry.utils.getProperty(document, maxPath)) -
      Number(foundry.utils.getProperty(document._source, maxPath));
    const assign = (path: string, result: number) =>
      this.add(document, path, result - number(path), capped && path === valuePath);
    return {
      get value() {
        return number(valuePath);
      },
      set value(result) {
        assign(valuePath, result);
      },
      get max() {
        return number(maxPath) + fromEffects;
      },
      set max(result) {
        assign(maxPath, result - fromEffects);
      },
    };
  }

  add(document: Writable, path: string, amount: number, capped: boolean): void {
    if (amount === 0) return;
    const result = Number(this.read(document, path)) + amount;
    this.#pending.set(`${document.uuid} ${path}`, result);
    this.#record({ op: "add", uuid: document.uuid, path, amount, result, capped });
  }

  /** Gains may take adrenaline past its base. */
  adrenaline(actor: CreatureActor): Gauge {
    return this.gauge(actor, "adrenaline", false);
  }

  /** The actor as the rules see it, with whatever they do to it recorded. */
  creature(actor: CreatureActor): Creature {
    const { hitFaces, naturalArmor, worn } = actor.system;
    return {
      hitFaces,
      naturalArmor,
      body: recordOf(PARTS, (part) => this.gauge(actor, `body.${part}`)),
      armor: worn.map((piece) => ({ ...piece.system.armor, durability: this.gauge(piece, "durability") })),
      sanity: this.gauge(actor, "sanity"),
    };
  }

  spares(gun: Item.OfType<"firearm">): Spare[] {
    return sparesFor(gun).map((spare) => ({ loose: spare.system.loose, rounds: this.gauge(spare, "rounds") }));
  }

  /** The id is fixed in the plan, so that carrying it out twice makes one item. */
  createItem(owner: Writable, source: object, id = foundry.utils.randomID()): void {
    this.#record({ op: "create", uuid: owner.uuid, id, item: canonical({ ...source, _id: id }) });
  }

  deleteItem(owner: Writable, item: Item.Implementation): void {
    this.#record({ op: "delete", uuid: owner.uuid, id: item.id ?? "", item: canonical(item.toObject()) });
  }

  /** Whoever receives it is not wearing it, and their role did not grant it. */
  moveItem(item: Item.Implementation, from: Writable, to: Writable): void {
    const source = item.toObject();
    const system = "equipped" in source.system ? { ...source.system, equipped: false } : source.system;
    this.deleteItem(from, item);
    this.createItem(to, { ...source, system, flags: { ...source.flags, terminals: {} } });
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

  #record(change: Unscoped<Change>): void {
    const scoped = { ...change, scope: this.scope, strict: this.strict };
    this.planned.push(scoped);
    this.standing.push(scoped);
  }
}
