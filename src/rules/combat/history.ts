import { copyOf, isSame } from "../basics.ts";
import { withDose, type Condition } from "../creature/conditions.ts";
import { touchedBy } from "../creature/impact.ts";
import { cellsOf, keyOf, readingsOf, type Cell, type Reading, type State } from "../creature/state.ts";
import { undergo } from "../creature/undergo.ts";
import type { Rolling } from "../dice/rolling.ts";
import { Refusal } from "../refusal.ts";
import { causeOf, type Filing, type Step } from "./events.ts";
import type { Fight } from "./fight.ts";
import type { Fighter } from "./fighter.ts";
import { Log } from "./log.ts";
import { changesSince } from "./suffer.ts";

// Undo and Correct: as if it never happened. Each later step is worked out again on the state that it found, shifted by
// the difference that the change has made so far. So whatever no card accounts for, such as an edit by hand, is kept.

/** What a value was in the old history, and is in the new one. */
interface Difference {
  was: Reading;
  is: Reading;
}
type Differences = Map<string, Difference>;

const isList = (value: Reading): value is readonly Condition[] => Array.isArray(value);

function shiftedConditions(current: readonly Condition[], was: readonly Condition[], is: readonly Condition[]) {
  const among = (list: readonly Condition[], one: Condition) => list.some((other) => isSame(one, other));
  const kept = current.filter((one) => among(is, one) || !among(was, one));
  return is.filter((one) => !among(was, one)).reduce((list, dose) => withDose(list, dose), kept);
}

/** Moves a value by a difference, and returns how much of that could not be done, with its sign. */
function shift(cell: Cell, { was, is }: Difference): number {
  const current = cell.get();
  if (typeof current === "number" && typeof was === "number" && typeof is === "number") {
    const wanted = current + is - was;
    const possible = Math.max(0, Math.min(wanted, Math.max(current, cell.most())));
    cell.set(possible);
    return wanted - possible;
  }
  if (isList(current) && isList(was) && isList(is)) cell.set(shiftedConditions(current, was, is));
  else if (isSame(current, was)) cell.set(is);
  else return Number(!isSame(current, is));
  return 0;
}

/** A new step starts from what the next step after it found, or else from the present. */
function stateBefore(step: Step, fighter: Fighter, later: readonly Step[]): Partial<State> {
  const found = later.filter(({ uuid }) => uuid === step.uuid).map(({ before }) => before);
  return copyOf(touchedBy(Object.assign({ ...fighter }, ...found.reverse()), step.impact));
}

interface Standing {
  stands: boolean;
  isNew: boolean;
}

/** Works one step out again, or with `stands` false leaves it out, and notes what is different after it. */
function* replay(
  log: Log,
  fighter: Fighter,
  step: Step,
  { stands, isNew }: Standing,
  differences: Differences,
): Rolling {
  const { serial, scope, cause, card, impact } = step;
  const state = copyOf(step.before);
  for (const cell of cellsOf(state)) {
    const difference = differences.get(keyOf(cell));
    if (difference) shift(cell, difference);
  }
  const before = copyOf(state);
  // The body is as it was then, whatever a GM has made of it since.
  const whole = { ...fighter, ...(state.body && { oddities: undefined }), ...state };
  const effects = stands ? yield* undergo(whole, impact, fighter.fear.name) : [];
  const falls = log.report(fighter, impact, effects, serial, { scope, cause, card }, step.falls);
  const after = touchedBy(whole, impact);

  if (!isNew) log.withdrawn.add(serial);
  if (card) log.revised.add(card);
  for (const fall of step.falls) if (!falls.includes(fall)) log.withdrawn.add(causeOf(serial, fall));
  if (stands) log.steps.push({ ...step, before, falls, after: changesSince(before, after) });
  const old = new Map([...readingsOf(step.before), ...step.after]);
  for (const [key, is] of readingsOf(after)) {
    const was = old.get(key) ?? null;
    if (isSame(was, is)) differences.delete(key);
    else differences.set(key, { was, is });
  }
}

function bringUpToDate(log: Log, fighter: Fighter, differences: Differences): void {
  const cells = new Map(cellsOf(fighter).map((cell) => [keyOf(cell), cell]));
  // In the state's own order, which puts a magazine's size before its rounds.
  for (const key of new Set([...cells.keys(), ...differences.keys()])) {
    const [cell, difference] = [cells.get(key), differences.get(key)];
    if (!difference) continue;
    const amount = cell ? shift(cell, difference) : Number(difference.is) - Number(difference.was) || 1;
    const path = key.slice(key.indexOf(" ") + 1);
    // Rounds that cannot be taken out of a gun again, as when it has been handed on, would be there twice.
    if (amount < 0 && path === "loaded.value") throw new Refusal("changedSince");
    if (amount !== 0) log.tell(fighter, { type: "inexact", path, amount });
  }
}

const inOrder = (a: Step, b: Step): number => a.at - b.at || a.serial - b.serial;

/** Takes some of this card's steps out of history, puts others in, and works out everything since again. */
export function* rewrite(fight: Fight, removed: readonly Step[], added: readonly Step[] = []): Rolling {
  const { log, past } = fight;
  const start = Math.min(...[...removed, ...added].map(({ at }) => at));
  if (start === Infinity) return;
  const old = [...past.steps.filter(({ at }) => at >= start), ...past.since(start)].sort(inOrder);
  const changed = new Map<string, { fighter: Fighter; differences: Differences }>();
  const gone = new Set<string>();

  for (const step of [...added, ...old].sort((a, b) => a.at - b.at)) {
    const [isNew, known] = [added.includes(step), changed.get(step.uuid)];
    const stands = !removed.includes(step) && !log.withdrawn.has(step.cause ?? "");
    if (stands && !isNew && !cellsOf(step.before).some((cell) => known?.differences.has(keyOf(cell)))) continue;
    const fighter = known?.fighter ?? fight.fighter(step.uuid, step.token);
    if (!fighter) {
      log.withdrawn.add(step.serial);
      gone.add(step.uuid);
      continue;
    }
    const differences = known?.differences ?? new Map();
    changed.set(step.uuid, { fighter, differences });
    const later = isNew ? old.filter(({ at }) => at >= step.at) : [];
    const found = isNew ? { ...step, before: stateBefore(step, fighter, later) } : step;
    yield* replay(log, fighter, found, { stands, isNew }, differences);
  }
  for (const { fighter, differences } of changed.values()) bringUpToDate(log, fighter, differences);
  for (const uuid of gone) {
    const subject = past.events.find((event) => event.subject.uuid === uuid)?.subject;
    if (subject)
      log.events.push({ type: "inexact", path: "actor", amount: 1, subject, serial: log.nextSerial(), scope: "" });
  }
}

/** The GM calls a hit on someone who was down a kill. */
export function* confirmKill(fight: Fight, serial: number): Rolling {
  const step = fight.past.steps.find((one) => one.serial === serial);
  const open = fight.past.events.some((event) => event.serial === serial && event.type === "wounded" && event.atMercy);
  if (!open || step?.impact.type !== "hit") throw new Refusal("alreadyAnswered");
  yield* rewrite(fight, [step], [{ ...step, impact: { ...step.impact, lethal: true }, after: [], falls: [] }]);
}

/** Takes back all that some scopes of this card hold, with any steps that go in their place. */
export function* withdraw(fight: Fight, scopes: readonly string[], added: readonly Step[] = []): Rolling {
  const { log, past } = fight;
  const isTaken = ({ scope }: Filing) => scopes.includes(scope);
  for (const { serial } of past.events.filter(isTaken)) log.withdrawn.add(serial);
  yield* rewrite(fight, past.steps.filter(isTaken), added);
}
