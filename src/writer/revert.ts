import { isItem, sparesFor } from "../data/guards.ts";
import { documentAt } from "../data/lookup.ts";
import type { Change } from "../data/messages.ts";
import { Refusal } from "../i18n.ts";
import { canonical } from "../rules/basics.ts";
import { writableAt, type Ledger, type Writable } from "./ledger.ts";

type Of<Op extends Change["op"]> = Change & { op: Op };

// Each of these plans a change's reverse, and gives how much of it could not be taken back.

function takeBack(ledger: Ledger, document: Writable, { path, amount, result, capped, strict }: Of<"add">): number {
  const current = Number(ledger.read(document, path));
  if (strict && current !== result) return 1;
  const max = capped && !strict ? Number(foundry.utils.getProperty(document, path.replace(/value$/, "max"))) : Infinity;
  const restored = Math.max(0, Math.min(current - amount, Math.max(max, current)));
  ledger.add(document, path, restored - current, capped);
  const missing = Math.abs(current - amount - restored);
  return path === "system.loaded.value" ? stow(ledger, document, missing) : missing;
}

/** Rounds that no longer fit their gun, because it was reloaded since, go back among its spares. */
function stow(ledger: Ledger, gun: unknown, rounds: number): number {
  let left = rounds;
  for (const spare of isItem(gun, "firearm") ? sparesFor(gun) : []) {
    const held = Number(ledger.read(spare, "system.rounds.value"));
    const taken = spare.system.loose ? left : Math.min(left, Math.max(0, spare.system.rounds.max - held));
    ledger.add(spare, "system.rounds.value", taken, true);
    left -= taken;
  }
  return left;
}

function setBack(ledger: Ledger, document: Writable, { paths, before, after }: Of<"set">): number {
  if (canonical(paths.map((path) => ledger.read(document, path))) !== after) return 1;
  const values: unknown[] = JSON.parse(before);
  ledger.set(document, Object.fromEntries(paths.map((path, index) => [path, values[index]])));
  return 0;
}

/** Read through the present models, since a card may be older than they are. An item with no key gains one as it moves. */
const contentOf = ({ _source }: Item.Implementation): string =>
  canonical({ ..._source.system, schemaVersion: 0, damageKind: "", key: "" });

function moveBack(ledger: Ledger, owner: Writable, { op, id, item, strict }: Of<"create" | "delete">): number {
  const source: Item.CreateData = JSON.parse(item);
  const present = documentAt(`${owner.uuid}.Item.${id}`);
  if (op === "delete") {
    ledger.create(owner, source, { id });
    return 0;
  }
  if (!(present instanceof Item) || (strict && contentOf(present) !== contentOf(new Item.implementation(source))))
    return 1;
  ledger.remove(owner, present);
  return 0;
}

function reverse(ledger: Ledger, change: Change): number {
  const document = writableAt(change.uuid);
  if (!document) return change.op === "add" ? Math.abs(change.amount) : 1;
  if (change.op === "add") return takeBack(ledger, document, change);
  return change.op === "set" ? setBack(ledger, document, change) : moveBack(ledger, document, change);
}

const pathOf = (change: Change): string =>
  change.op === "add" ? change.path : change.op === "set" ? (change.paths[0] ?? "") : "item";

/** The key of the words for a value that an undo could not put back. */
export function inexactKey(path: string): string {
  if (path.includes("addedParts.")) return "Inexact.body";
  return `Inexact.${/body|durability|loaded|rounds|sanity|adrenaline|stream|fear|acted|actor|item|^x$/.exec(path)?.[0] ?? "other"}`;
}

/** Plans the reverse of a card's changes, or of one scope of them, leaving later changes in place. */
export function revert(ledger: Ledger, scope?: string): void {
  const chosen = (entry: { scope: string }) => scope === undefined || entry.scope === scope;
  const kept = ledger.standing.filter((change) => !chosen(change));
  const inexact = new Map<string, number>();
  for (const change of ledger.standing.filter(chosen).reverse()) {
    const missing = reverse(ledger, change);
    if (missing === 0) continue;
    if (change.strict) throw new Refusal("changedSince");
    const what = inexactKey(pathOf(change));
    inexact.set(what, missing + (inexact.get(what) ?? 0));
  }
  ledger.standing = kept;
  if (scope !== undefined) ledger.entries = ledger.entries.filter((entry) => entry.type || !chosen(entry));
  for (const [what, amount] of inexact) ledger.note("inexact", { terms: { what }, values: { amount }, tone: "warn" });
}
