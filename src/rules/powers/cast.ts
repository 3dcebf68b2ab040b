import { LIMITS, SQUARE_FEET } from "../basics.ts";
import type { GameEvent, Question } from "../combat/events.ts";
import { answersItself, type Fight } from "../combat/fight.ts";
import type { Fighter } from "../combat/fighter.ts";
import type { Point } from "../combat/geometry.ts";
import { feetToTouch, gripReach, isEntangled, loosenGrips } from "../combat/grips.ts";
import { areaAround, feetApart, type Area, type Spot } from "../combat/ground.ts";
import { existsFor } from "../combat/phantoms.ts";
import { check, hurt, payAdrenaline, rollLocation, suffer } from "../combat/suffer.ts";
import { withinReach } from "../combat/weapon.ts";
import { canBeNamed, mainPart } from "../creature/body.ts";
import type { Part } from "../creature/parts.ts";
import { isOut } from "../creature/state.ts";
import { rollAmount } from "../dice/amount.ts";
import { NO_CHOICES, succeeds, type RollChoices } from "../dice/check.ts";
import type { Rolling } from "../dice/rolling.ts";
import { Refusal } from "../refusal.ts";
import { kindOf } from "./outcomes.ts";
import type { Cast, HeldPower, Power, PowerOutcome } from "./power.ts";
import { powerRefusal } from "./ready.ts";

// How a power gets from its bearer to what it does: costs, targets, a resistance roll, and then each outcome.

export interface Occasion {
  /** The one who was targeted, hit or hitting. */
  other?: Fighter | null;
  /** The part that was hit or chosen, and whose it is. */
  hitPart?: { of: Fighter; part: Part } | null;
  /** The middle of an area that is not around the bearer. */
  point?: Spot | null;
}

function* partFor(target: Fighter, outcome: PowerOutcome, { part }: Cast): Rolling<Part> {
  const named = outcome.part || part || kindOf(outcome)?.part?.(target, outcome) || mainPart(target);
  return canBeNamed(target, named) ? named : (yield* rollLocation(target)).part;
}

function* affect(fight: Fight, target: Fighter, cast: Cast): Rolling {
  // A bearer who has been deleted since leaves its power to land by itself.
  const { uuid, token } = cast.bearer;
  const bearer = fight.fighter(uuid, token) ?? target;
  const by = bearer === target ? undefined : { uuid, token, weapon: cast.power.item.id };
  for (const outcome of cast.power.outcomes) {
    const kind = kindOf(outcome);
    if (!kind?.apply) continue;
    const { faces, total: amount } = yield* rollAmount(outcome.amount);
    if (faces.length > 0)
      fight.log.tell(target, { type: "rolled", amount: String(outcome.amount), faces, total: amount });
    const part = yield* partFor(target, outcome, cast);
    for (const impact of kind.apply({ outcome, amount, part, bearer, target, cast, fight })) {
      if (impact.type === "hit") impact.by ??= by;
      yield* impact.type === "hit" ? hurt(fight, target, impact) : suffer(fight, target, impact);
    }
  }
  if (!fight.log.backdated && isEntangled(fight, target)) yield* loosenGrips(fight, target);
}

function* resist(fight: Fight, target: Fighter, cast: Cast, choices: RollChoices | null, name = ""): Rolling {
  const against = cast.power.resist;
  if (against && choices && !isOut(target)) {
    if (choices.adrenaline > 0) yield* payAdrenaline(fight, target, choices.adrenaline);
    const total = yield* check(fight, target, against, against.targetNumber, { name, choices });
    if (succeeds(total, against.targetNumber)) return;
  }
  yield* affect(fight, target, cast);
}

export function* reach(fight: Fight, target: Fighter, cast: Cast): Rolling {
  const asks = cast.power.resist && !isOut(target) && !answersItself(fight, target);
  if (!asks) return yield* resist(fight, target, cast, NO_CHOICES);
  const feet = gripReach(fight, fight.fighter(cast.bearer.uuid, cast.bearer.token) ?? target, target);
  fight.log.tell(target, { type: "asked", asks: "resist", token: target.token, cast: { ...cast, feet } });
}

/** The spaces that a power with the target `around` reaches, or null off the map. */
export function powerArea({ space }: Fight, bearer: Fighter, power: Power, point?: Spot | null): Area | null {
  const centre = point ? [point] : space.spotsOf(bearer);
  if (centre.length === 0) return null;
  return power.bySense
    ? (spot) => feetApart(space, centre, [spot]) <= power.radius
    : areaAround(space, centre, power.radius);
}

export const othersIn = ({ space }: Fight, bearer: Fighter, area: Area): Fighter[] =>
  space.within(area).filter((fighter) => fighter !== bearer && existsFor(fighter, bearer));

function targetsOf(fight: Fight, bearer: Fighter, power: Power, { other, point }: Occasion): Fighter[] {
  if (power.target === "self") return [bearer];
  const area = power.target === "around" && powerArea(fight, bearer, power, point);
  // Off the map, an area reaches only the one that it is aimed at.
  if (!area) return other ? [other] : [];
  const inside = othersIn(fight, bearer, area);
  if (inside.length > LIMITS.victims)
    throw new Refusal("tooManyVictims", { count: inside.length, limit: LIMITS.victims });
  return inside;
}

/** Announces a power, and pays for it. */
export function* begin(fight: Fight, bearer: Fighter, power: HeldPower, point: Point | null = null): Rolling {
  const { cost, item } = power;
  fight.log.tell(bearer, { type: "power", power, point });
  if (cost.adrenaline > 0) yield* payAdrenaline(fight, bearer, cost.adrenaline);
  if (cost.sanity > 0) yield* suffer(fight, bearer, { type: "sanity", amount: -cost.sanity });
  if (cost.uses > 0 && bearer.charges.some(({ id, uses }) => id === item.id && uses.max > 0))
    yield* suffer(fight, bearer, { type: "spendUses", item: item.id, uses: cost.uses });
  if (!item.consumed) return;
  bearer.powers = bearer.powers.filter((other) => other.item.id !== item.id);
  fight.log.tell(bearer, { type: "consumed", item: item.id });
}

/** Sends a power that has been paid for to each of its targets. */
export function* send(fight: Fight, bearer: Fighter, power: HeldPower, occasion: Occasion): Rolling {
  const { hitPart, point = null } = occasion;
  for (const target of targetsOf(fight, bearer, power, occasion)) {
    const part = hitPart?.of === target ? hitPart.part : null;
    const cast = { power, bearer: { uuid: bearer.subject.uuid, token: bearer.token }, part, point };
    if (power.bySense && !fight.unattended)
      fight.log.tell(target, { type: "asked", asks: "sense", token: target.token, cast });
    else yield* reach(fight, target, cast);
  }
}

/** The key of a refusal, if none of a power's outcomes would do anything to a target. */
export function pointlessOn(target: Fighter, { outcomes }: Power, chosen: Part | null): string | null {
  const reasons = outcomes.map((outcome) => {
    const part = outcome.part && canBeNamed(target, outcome.part) ? outcome.part : chosen;
    return kindOf(outcome)?.pointless?.(target, part, outcome) ?? null;
  });
  return reasons.every(Boolean) ? (reasons[0] ?? null) : null;
}

/** For a power that no one chooses to use. One that would do nothing keeps quiet, and costs nothing. */
export function* setOff(fight: Fight, bearer: Fighter, power: HeldPower, occasion: Occasion): Rolling {
  const { other } = occasion;
  if (!bearer.powers.includes(power) || powerRefusal(bearer, power, "")) return;
  if (power.target === "self" && pointlessOn(bearer, power, null)) return;
  if (power.target === "other" && (!other || (power.range > 0 && !isInRange(fight, bearer, other, power.range))))
    return;
  if (power.trigger === "turnStart" && targetsOf(fight, bearer, power, occasion).length === 0) return;
  yield* begin(fight, bearer, power);
  yield* send(fight, bearer, power, occasion);
}

/** Up to the next square it is a touch, and further than that a shot. Off the map, anyone is in range. */
export function isInRange(fight: Fight, bearer: Fighter, other: Fighter, range: number): boolean {
  const { space } = fight;
  const [from, to] = [space.spotsOf(bearer), space.spotsOf(other)];
  if (range <= SQUARE_FEET || from.length === 0 || to.length === 0)
    return withinReach(Math.max(range, SQUARE_FEET), feetToTouch(fight, bearer, other));
  return to.some(areaAround(space, from, range));
}

export type Asked = Extract<GameEvent, Question>;
const questionsIn = (events: readonly GameEvent[]): Asked[] => events.filter((event) => event.type === "asked");

/** Closes a question, and goes on from where it was asked. */
function resume(fight: Fight, { serial, scope, cause, subject, token }: Asked): Fighter | null {
  fight.log.withdrawn.add(serial);
  fight.log.place = { scope, cause };
  return fight.fighter(subject.uuid, token);
}

export function* answerResistance(
  fight: Fight,
  given: { serial: number; uuid: string; choices: RollChoices | null },
): Rolling {
  const asked = questionsIn(fight.past.events).find(({ serial }) => serial === given.serial);
  if (asked?.asks !== "resist" || asked.subject.uuid !== given.uuid) throw new Refusal("alreadyAnswered");
  const target = resume(fight, asked);
  if (target) yield* resist(fight, target, asked.cast, given.choices, "resist");
}

/** `exposed` are the UUIDs of those who perceive it. */
export function* answerSenses(fight: Fight, exposed: readonly string[]): Rolling {
  const questions = questionsIn(fight.past.events).filter(({ asks }) => asks === "sense");
  if (questions.length === 0) throw new Refusal("alreadyAnswered");
  for (const asked of questions) {
    const target = resume(fight, asked);
    if (target && exposed.includes(asked.subject.uuid)) yield* reach(fight, target, asked.cast);
    else if (target) fight.log.tell(target, { type: "spared" });
  }
}
