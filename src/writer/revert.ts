import { isItem } from "../data/guards.ts";
import { putBack } from "../rules/creature/ammunition.ts";
import { documentAt } from "../data/lookup.ts";
import type { Change } from "../data/messages.ts";
import { Refusal } from "../i18n.ts";
import { canonical, type Ledger, type Writable, writableAt } from "./ledger.ts";

type Of<Op extends Change["op"]> = Change & { op: Op };

// Each of these plans a change's reverse, and gives how much of it could not be taken back.

function takeBack(ledger: Ledger, document: Writable, { path, amount, result, capped, strict }: Of<"add">): number {
  const current = Number(ledger.read(document, path));
  if (strict && current !== result) return 1;
  const max = capped && !strict ? ledger.gauge(document, path.replace(/^system\.|\.value$/g, "")).max : Infinity;
  const restored = Math.max(0, Math.min(current - amount, Math.max(max, current)));
  ledger.add(document, path, restored - current, capped);
  const missing = Math.abs(current - amount - restored);
  return path === "system.loaded.value" ? stow(ledger, document, missing) : missing;
}

/** Rounds that no longer fit their gun, because it was reloaded since, go back among its spares. */
function stow(ledger: Ledger, gun: unknown, rounds: number): number {
  return putBack(rounds, isItem(gun, "firearm") ? ledger.spares(gun) : []);
}

function setBack(ledger: Ledger, document: Writable, { paths, before, after }: Of<"set">): number {
  if (canonical(paths.map((path) => ledger.read(document, path))) !== after) return 1;
  const values: unknown[] = JSON.parse(before);
  ledger.set(document, Object.fromEntries(paths.map((path, index) => [path, values[index]])));
  return 0;
}

function moveBack(ledger: Ledger, owner: Writable, { op, id, item, strict }: Of<"create" | "delete">): number {
  const source: { system: object } = JSON.parse(item);
  const present = documentAt(`${owner.uuid}.Item.${id}`);
  if (op === "delete") {
    ledger.createItem(owner, source, id);
    return 0;
  }
  if (!(present instanceof Item) || (strict && canonical(present._source.system) !== canonical(source.system)))
    return 1;
  ledger.deleteItem(owner, present);
  return 0;
}

function reverse(ledger: Ledger, change: Change): number {
  const document = writableAt(change.uuid);
  if (!document) return change.op === "add" ? Math.abs(change.amount) : 1;
  if (change.op === "add") return takeBack(ledger, document, change);
  return change.op === "set" ? setBack(ledger, document, change) : moveBack(ledger, document, change);
}

function describe(change: Change): string {
  const path = change.op === "add" ? change.path : change.op === "set" ? (change.paths[0] ?? "") : "item";
  const known = /body|durability|loaded|sanity|adrenaline|stream|fear|acted|item|^x$/.exec(path);
  return `Inexact.${known?.[0] ?? "other"}`;
}

/** Plans the reverse of what a card did, or of one scope of it, leaving later changes in place. */
export function revert(ledger: Ledger, scope?: string): void {
  const chosen = (entry: { scope: string }) => scope === undefined || entry.scope === scope;
  const kept = ledger.standing.filter((change) => !chosen(change));
  const inexact = new Map<string, number>();
  for (const change of ledger.standing.filter(chosen).reverse()) {
    const missing = reverse(ledger, change);
    if (missing === 0) continue;
    if (change.strict) throw new Refusal("changedSince");
    inexact.set(describe(change), missing + (inexact.get(describe(change)) ?? 0));
  }
  ledger.standing = kept;
  if (scope !== undefined) ledger.entries = ledger.entries.filter((entry) => !chosen(entry));
  for (const [what, amount] of inexact) ledger.note("inexact", { terms: { what }, values: { amount }, tone: "warn" });
}
