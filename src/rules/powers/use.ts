import { SQUARE_FEET } from "../basics.ts";
import type { Fight } from "../combat/fight.ts";
import { mustBeAble, type Fighter } from "../combat/fighter.ts";
import type { Point } from "../combat/geometry.ts";
import { areaAround, nearestPair, type Area } from "../combat/ground.ts";
import { existsFor } from "../combat/phantoms.ts";
import { hurt, spendAction } from "../combat/suffer.ts";
import { reachFor } from "../combat/upkeep.ts";
import { mustHavePart } from "../creature/body.ts";
import { HANDS, type Part } from "../creature/parts.ts";
import type { Rolling } from "../dice/rolling.ts";
import { Refusal } from "../refusal.ts";
import { begin, isInRange, pointlessOn, send, type Occasion } from "./cast.ts";
import { improvise, trainingOf } from "./outcomes/treat.ts";
import type { HeldPower, Power } from "./power.ts";
import { powerRefusal } from "./ready.ts";
import { isTreatment } from "./relevance.ts";

/** What someone chooses when they use a power. */
export interface Using {
  /** The power's id. */
  power: string;
  /** A token's or an actor's UUID, or `""`. */
  target: string;
  point: Point | null;
  part: Part | null;
  /** Adds the risky die to a medical kit. */
  risky: boolean;
}

export const isThrown = ({ target, range }: Power): boolean => target === "around" && range > 0;

/** One that only cures is for its user, when no one is targeted. */
const isRemedy = ({ outcomes }: Power): boolean => outcomes.every(({ type }) => type === "cure");

/** The spaces that a power can be thrown to. */
export const throwingArea = ({ space }: Fight, bearer: Fighter, { range }: Power): Area =>
  areaAround(space, space.spotsOf(bearer), range);

function landingPoint(fight: Fight, bearer: Fighter, power: HeldPower, other: Fighter | null, point: Point | null) {
  const { space } = fight;
  const own = space.spotsOf(bearer);
  const [first] = own;
  if (!other && !(point && first)) throw new Refusal("noTarget");
  if (!first) return null;
  const aimed = point ? [{ x: point.x, y: point.y, elevation: first.elevation }] : other ? space.spotsOf(other) : [];
  if (aimed.length === 0) throw new Refusal("noDistance");
  const [, spot] = nearestPair(own, aimed);
  if (!throwingArea(fight, bearer, power)(spot))
    throw new Refusal("outOfRange", { item: power.item.name, range: power.range });
  return { x: spot.x, y: spot.y, elevation: spot.elevation };
}

/** Refuses a power that its bearer cannot use just now, on anything. */
export function mustBeReady(bearer: Fighter, id: string): HeldPower {
  mustBeAble(bearer);
  const held = bearer.powers.find((power) => power.id === id);
  if (held?.trigger !== "use") throw new Refusal("itemGone");
  const refusal = powerRefusal(bearer, held);
  if (refusal) throw new Refusal(...refusal);
  return held;
}

/** Refuses a use that cannot be made, or would do nothing. Otherwise gives the power as it will be used, and on what. */
export function mustBeUsable(fight: Fight, bearer: Fighter, using: Using): { power: HeldPower; occasion: Occasion } {
  const held = mustBeReady(bearer, using.power);
  const other = using.target ? fight.fighter(using.target) : null;
  if (using.target && !other) throw new Refusal("targetGone");
  if (other && !existsFor(other, bearer)) throw new Refusal("phantomTarget");

  if (held.target === "around") {
    const point = isThrown(held) ? landingPoint(fight, bearer, held, other, using.point) : null;
    return { power: held, occasion: { other: other === bearer ? null : other, point } };
  }
  const treats = isTreatment(held) && other !== null && other !== bearer;
  if (treats && !trainingOf(bearer)) throw new Refusal("notMedic");
  const target = held.target === "self" && !treats ? bearer : (other ?? (isRemedy(held) ? bearer : null));
  if (!target) throw new Refusal("noTarget");
  if (held.target === "other" && !isInRange(fight, bearer, target, held.range))
    throw new Refusal("outOfRange", { item: held.item.name, range: Math.max(held.range, SQUARE_FEET) });
  if (using.part) mustHavePart(target, using.part);
  const pointless = pointlessOn(target, held, using.part);
  if (pointless) throw new Refusal(pointless);
  const hitPart = using.part ? { of: target, part: using.part } : null;
  return { power: treats ? { ...held, target: "other" } : held, occasion: { other: target, hitPart } };
}

export function* usePower(fight: Fight, bearer: Fighter, using: Using): Rolling {
  const { power, occasion } = mustBeUsable(fight, bearer, using);
  yield* begin(fight, bearer, power, occasion.point);
  if (power.target === "other" && power.range === 0 && occasion.other) reachFor(fight, bearer, occasion.other);
  const tried = using.risky ? yield* improvise(fight, bearer, power) : { power, backfire: 0 };
  yield* send(fight, bearer, tried.power, occasion);
  if (tried.backfire > 0)
    for (const part of HANDS)
      yield* hurt(fight, bearer, { type: "hit", part, amount: tried.backfire, ignoreArmor: true });
  if (!power.free) yield* spendAction(fight, bearer);
}
