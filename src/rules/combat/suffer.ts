import { copyOf, isSame } from "../basics.ts";
import { locationDie, mainPart, partAt, rerollTable, type Anatomy } from "../creature/body.ts";
import { touchedBy, type Hit, type Impact } from "../creature/impact.ts";
import type { Part } from "../creature/parts.ts";
import { readingsOf, type Reading, type State } from "../creature/state.ts";
import { undergo } from "../creature/undergo.ts";
import { NO_CHOICES, rollModifiers, type RollKind } from "../dice/check.ts";
import { rollDie, rollPool, type Rolling } from "../dice/rolling.ts";
import type { Step } from "./events.ts";
import type { Fight } from "./fight.ts";
import { mustAfford, type Fighter } from "./fighter.ts";
import { Log } from "./log.ts";

/** The values that differ from an earlier copy of the same part of a state. */
export function changesSince(before: Partial<State>, now: Partial<State>): [string, Reading][] {
  const was = readingsOf(before);
  return [...readingsOf(now)].filter(([key, value]) => !isSame(value, was.get(key)));
}

function newStep(log: Log, { subject, token }: Fighter, impact: Impact, at?: number): Step {
  const serial = log.nextSerial();
  return {
    ...log.place,
    serial,
    at: at ?? serial,
    uuid: subject.uuid,
    token,
    impact,
    before: {},
    after: [],
    falls: [],
  };
}

/** The one way in which the resolver changes a creature. */
export function* suffer({ log }: Fight, fighter: Fighter, impact: Impact): Rolling {
  if (!log.undoable) return void log.report(fighter, impact, yield* undergo(fighter, impact), 0, log.place, []);
  const step = newStep(log, fighter, impact, log.backdated?.at);
  if (log.backdated) return void log.backdated.steps.push(step);

  const before = copyOf(touchedBy(fighter, impact));
  const falls = log.report(fighter, impact, yield* undergo(fighter, impact), step.serial, log.place, []);
  log.steps.push({ ...step, before, falls, after: changesSince(before, touchedBy(fighter, impact)) });
}

/** Lands a hit, unless a module cancels it. Says whether it landed. */
export function* hurt(fight: Fight, victim: Fighter, hit: Hit): Rolling<boolean> {
  const amount = fight.allow(victim, hit);
  if (amount === null) fight.log.warn(victim, "damageCancelled");
  else yield* suffer(fight, victim, underRulings(fight, amount === hit.amount ? hit : { ...hit, amount }));
  return amount !== null;
}

export const underRulings = ({ rulings }: Fight, hit: Hit): Hit => (rulings.armorWear ? hit : { ...hit, noWear: true });

export function* spendAction(fight: Fight, fighter: Fighter): Rolling {
  const { turn } = fighter;
  if (turn) yield* suffer(fight, fighter, { type: "act", round: turn.round, inTurn: turn.own, moved: turn.moved });
}

export function* payAdrenaline(fight: Fight, fighter: Fighter, adrenaline: number): Rolling {
  mustAfford(fighter.adrenaline, adrenaline, "Adrenaline");
  if (adrenaline > 0) yield* suffer(fight, fighter, { type: "pay", adrenaline });
}

/** An attribute roll that the card reports in a line. Returns its total. */
export function* check(
  { log }: Fight,
  fighter: Fighter,
  kind: RollKind,
  targetNumber: number | null,
  { name = "", choices = NO_CHOICES } = {},
): Rolling<number> {
  const roll = yield* rollPool(rollModifiers(fighter, kind, choices), name);
  log.tell(fighter, { type: "checked", attribute: kind.attribute, roll, targetNumber });
  return roll.total;
}

/** A face that names a missing part is rolled again, on a die of only the parts that are there. */
export function* rollLocation(victim: Anatomy, name = ""): Rolling<{ part: Part; location: number[] }> {
  const faces = locationDie(victim);
  const location = faces > 0 ? [yield* rollDie(faces, name)] : [];
  const part = partAt(victim, location[0] ?? Infinity);
  if (part) return { part, location };
  const table = rerollTable(victim);
  const again = yield* rollDie(table.length, name && `${name} again`);
  return { part: table[again - 1] ?? mainPart(victim), location: [...location, again] };
}
