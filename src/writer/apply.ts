import { documentAt } from "../data/lookup.ts";
import type { Card, Change } from "../data/messages.ts";
import { canonical } from "../rules/basics.ts";
import { byHolder } from "./holders.ts";
import { writableAt, type Writable } from "./ledger.ts";
import { markFinished } from "./progress.ts";
import { holdClaim } from "./queue.ts";

const RECEIPT = "flags.terminals.receipt";

/** Whether an update came from the writer, rather than from someone's own hand. */
export const isWritten = (changed: object): boolean => foundry.utils.hasProperty(changed, RECEIPT);

type Embedding = Change & { op: "create" | "delete" };
const isEmbedding = (change: Change): change is Embedding => change.op === "create" || change.op === "delete";

/** One update holds all of a document's changes and the receipt, so it has happened wholly or not at all. Null if it has. */
function updateFor(document: Writable, changes: readonly Change[], receipt: string): object | null {
  const stored = (path: string): unknown => foundry.utils.getProperty(document._source, path);
  if (stored(RECEIPT) === receipt) return null;

  const data: Record<string, unknown> = { [RECEIPT]: receipt };
  for (const change of changes) {
    if (change.op === "add")
      data[change.path] = Math.max(0, Number(data[change.path] ?? stored(change.path)) + change.amount);
    if (change.op !== "set") continue;
    const values: unknown[] = JSON.parse(change.after);
    change.paths.forEach((path, index) => (data[path] = values[index]));
  }
  return data;
}

async function update(uuid: string, changes: Change[], receipt: string): Promise<boolean> {
  const document = writableAt(uuid);
  if (!document) return false;
  const data = updateFor(document, changes, receipt);
  return !data || Boolean(await document.update(data));
}

/** The presence or absence of an item or an effect is its own receipt. */
async function embed({ op, uuid, id, item, embedded = "Item" }: Embedding): Promise<boolean> {
  const owner = documentAt(uuid);
  if (!(owner instanceof Actor)) return false;
  const isPresent = () => documentAt(`${uuid}.${embedded}.${id}`) instanceof foundry.abstract.Document;
  if (op === "delete" && isPresent()) await owner.deleteEmbeddedDocuments(embedded, [id]);
  if (op === "create" && !isPresent())
    await owner.createEmbeddedDocuments(embedded, [JSON.parse(item)], { keepId: true });
  // A module can veto either write, which throws nothing.
  return isPresent() === (op === "create");
}

function groupBy<Thing>(things: readonly Thing[], keyOf: (thing: Thing) => string): Map<string, Thing[]> {
  const groups = new Map<string, Thing[]>();
  for (const thing of things) groups.set(keyOf(thing), [...(groups.get(keyOf(thing)) ?? []), thing]);
  return groups;
}

const reportFailure = (error: unknown): void => console.error("Terminals could not write a change.", error);

/** Foundry has lost writes to an actor and its items that were made at once. Returns the changes that could not be made. */
async function applyOneByOne(changes: readonly Change[], receipt: string): Promise<Change[]> {
  const updates = groupBy(
    changes.filter((change) => !isEmbedding(change)),
    ({ uuid }) => uuid,
  );
  const writes = [
    ...[...updates].map(([uuid, group]) => ({ group, write: () => update(uuid, group, receipt) })),
    ...changes.filter(isEmbedding).map((change) => ({ group: [change], write: () => embed(change) })),
  ];
  const failed: Change[] = [];
  for (const { group, write } of writes) {
    await holdClaim();
    const written = await write().catch(reportFailure);
    if (!written) failed.push(...group);
  }
  return failed;
}

/** All of a combat's combatants go in one write. Returns the changes that could not be made. */
async function applyToCombat(combat: Combat.Implementation, changes: Change[], receipt: string): Promise<Change[]> {
  const groups = groupBy(changes, ({ uuid }) => uuid);
  await holdClaim();
  const updates = combat.combatants.contents.flatMap((combatant) => {
    const group = groups.get(combatant.uuid);
    const data = group && updateFor(combatant, group, receipt);
    return data ? { ...data, _id: combatant.id } : [];
  });
  await combat.updateEmbeddedDocuments("Combatant", updates).catch(reportFailure);
  return changes.filter(({ uuid }) => foundry.utils.getProperty(writableAt(uuid)?._source ?? {}, RECEIPT) !== receipt);
}

function applyWithin(root: string, changes: Change[], receipt: string): Promise<Change[]> {
  const holder = documentAt(root);
  return holder instanceof Combat ? applyToCombat(holder, changes, receipt) : applyOneByOne(changes, receipt);
}

/** What was not written must not be given back by an undo. */
function withoutFailed({ changes, entries, history }: Card["system"], failed: readonly Change[]) {
  const [texts, uuids] = [new Set(failed.map(canonical)), new Set(failed.map(({ uuid }) => uuid))];
  return {
    changes: changes.filter((change) => !texts.has(canonical(change))),
    history: history.map((step) => ({
      ...step,
      after: step.after.filter(([key]) => !uuids.has(key.slice(0, key.indexOf(" ")) || step.uuid)),
    })),
    entries: [...entries, { key: "unwritten", scope: "", tone: "warn" as const }],
  };
}

/** Carries out a card's stored plan. Running it again, here or on another writer, changes nothing more. */
export async function finish(card: Card): Promise<void> {
  if (!card.system.unfinished) return;
  const { serial, receipt, changes, state } = card.system.step;
  const groups = [...byHolder(changes)];
  const failed = (await Promise.all(groups.map(([root, group]) => applyWithin(root, group, receipt)))).flat();
  // A card of format 1 has no serial, and says for itself that it is done.
  const system = {
    ...(failed.length > 0 && withoutFailed(card.system, failed)),
    ...(!serial && { state, finished: receipt }),
  };
  await holdClaim();
  if (Object.keys(system).length > 0 && game.messages.has(card.id ?? "")) await card.update({ system });
  if (serial) await markFinished(serial);
}
