import { documentAt } from "../data/lookup.ts";
import type { Card, Change } from "../data/messages.ts";
import { canonical, writableAt } from "./ledger.ts";
import { holdClaim } from "./queue.ts";

const RECEIPT = "flags.terminals.receipt";

/** Whether an update came from the writer, rather than from someone's own hand. */
export const isWritten = (changed: object): boolean => foundry.utils.hasProperty(changed, RECEIPT);

/** One update holds all of a document's changes and the receipt, so it has happened wholly or not at all. */
async function update(uuid: string, changes: Change[], receipt: string): Promise<boolean> {
  const document = writableAt(uuid);
  if (!document) return false;
  const stored = (path: string): unknown => foundry.utils.getProperty(document._source, path);
  if (stored(RECEIPT) === receipt) return true;

  const data: Record<string, unknown> = { [RECEIPT]: receipt };
  for (const change of changes) {
    if (change.op === "add")
      data[change.path] = Math.max(0, Number(data[change.path] ?? stored(change.path)) + change.amount);
    if (change.op !== "set") continue;
    const values: unknown[] = JSON.parse(change.after);
    change.paths.forEach((path, index) => (data[path] = values[index]));
  }
  return Boolean(await document.update(data));
}

/** An item's presence or absence is its own receipt. */
async function moveItem({ op, uuid, id, item }: Change & { op: "create" | "delete" }): Promise<boolean> {
  const owner = documentAt(uuid);
  if (!(owner instanceof Actor)) return false;
  if (op === "delete") await owner.items.get(id)?.delete();
  else if (!owner.items.has(id)) await owner.createEmbeddedDocuments("Item", [JSON.parse(item)], { keepId: true });
  // A module can veto either write, which throws nothing.
  const present = documentAt(`${uuid}.Item.${id}`) instanceof Item;
  return present === (op === "create");
}

/** Returns the changes that could not be made. */
async function applyAll(changes: readonly Change[], receipt: string): Promise<Change[]> {
  const updates = new Map<string, Change[]>();
  const writes: [Change[], Promise<boolean>][] = [];
  for (const change of changes) {
    if (change.op === "add" || change.op === "set")
      updates.set(change.uuid, [...(updates.get(change.uuid) ?? []), change]);
    else writes.push([[change], moveItem(change)]);
  }
  for (const [uuid, group] of updates) writes.push([group, update(uuid, group, receipt)]);

  const results = await Promise.allSettled(writes.map(([, write]) => write));
  return writes.flatMap(([group], index) => {
    const result = results[index];
    if (result?.status === "rejected") console.error("Terminals could not write a change.", result.reason);
    return result?.status === "fulfilled" && result.value ? [] : group;
  });
}

/** Carries out a card's stored plan. Running it again, here or on another writer, changes nothing more. */
export async function finish(card: Card): Promise<void> {
  if (!card.system.unfinished) return;
  await holdClaim();
  const { step, changes, entries } = card.system;
  const failed = new Set((await applyAll(step.changes, step.receipt)).map(canonical));
  const shortfall = failed.size > 0 && {
    changes: changes.filter((change) => !failed.has(canonical(change))),
    entries: [...entries, { key: "unwritten", scope: "", tone: "warn" as const }],
  };
  await holdClaim();
  if (!game.messages.has(card.id ?? "")) return;
  await card.update({ system: { state: step.state, finished: step.receipt, step: { changes: [] }, ...shortfall } });
}
