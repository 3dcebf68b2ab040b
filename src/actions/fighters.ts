import { CONDITION_FLAG, conditionName, conditionsIn } from "../data/conditions.ts";
import type { CreatureActor } from "../data/guards.ts";
import { copyOf, isSame } from "../rules/basics.ts";
import type { Fighter } from "../rules/combat/fighter.ts";
import { conditionRule, isSameDose, type Condition } from "../rules/creature/conditions.ts";
import { ownNameOf } from "../rules/creature/parts.ts";
import { cellsOf, keyOf, type Cell, type Reading } from "../rules/creature/state.ts";
import { Ledger, writableAt } from "../writer/ledger.ts";
import type { Token } from "./space/measure.ts";
import { saveActed } from "./turns/turn.ts";

// Between a fighter and its documents. What is written here is undone by working history out again, so the ledger only
// puts it in the plan.

/** One fighter with the documents behind it, and its values as they were loaded. */
export interface Loaded {
  fighter: Fighter;
  actor: CreatureActor;
  token: Token | null;
  readings: Map<string, Reading>;
}

const holderOf = (actor: CreatureActor, { id }: Cell) => (id ? writableAt(id) : actor);

/** Puts stored numbers in place of prepared ones, so that an Active Effect cannot leak into a write. */
export function readStored(ledger: Ledger, actor: CreatureActor, fighter: Fighter): void {
  for (const cell of cellsOf(fighter)) {
    const [holder, path] = [holderOf(actor, cell), `system.${cell.path}`];
    if (!holder) continue;
    const value = ledger.read(holder, path);
    const isCapped = !cell.id && typeof value === "number";
    if (typeof value === "number") cell.set(isCapped ? Math.min(value, cell.most()) : value);
    else if (ledger.isPending(holder, path)) cell.set(copyOf(Object({ value })).value);
  }
}

async function effectFor({ system }: CreatureActor, condition: Condition): Promise<object> {
  const { key, ...kept } = condition;
  const source = (await ActiveEffect.fromStatusEffect(key)).toObject();
  return {
    ...source,
    name: conditionName(condition, ownNameOf(system, condition.part ?? "")),
    flags: { terminals: { condition: kept } },
  };
}

async function saveConditions(ledger: Ledger, actor: CreatureActor, conditions: readonly Condition[]): Promise<void> {
  const shown = new Set<Condition>();
  for (const effect of actor.effects) {
    for (const had of conditionsIn(effect)) {
      const condition = conditions.find((one) => isSameDose(one, had));
      if (!condition) ledger.remove(actor, effect, { undoable: false });
      else if (!isSame(condition, had)) ledger.put(effect, { [CONDITION_FLAG]: { ...condition, key: undefined } });
      if (condition) shown.add(condition);
    }
  }
  for (const condition of conditions)
    // An undo can bring back one that the GM has since deleted.
    if (!shown.has(condition) && conditionRule(condition.key))
      ledger.create(actor, await effectFor(actor, condition), { embedded: "ActiveEffect", undoable: false });
}

/** Plans a write for each value that the resolver has changed. */
export async function saveFighter(ledger: Ledger, { fighter, actor, token, readings }: Loaded): Promise<void> {
  for (const cell of cellsOf(fighter)) {
    const [value, path] = [cell.get(), `system.${cell.path}`];
    const holder = !isSame(value, readings.get(keyOf(cell))) && holderOf(actor, cell);
    if (!holder) continue;
    if (cell.path === "conditions") await saveConditions(ledger, actor, fighter.conditions);
    else if (cell.path === "acted") saveActed(ledger, actor, token, fighter.acted);
    else ledger.put(holder, { [path]: value });
  }
}
