import { isDying, slipAway } from "../campaign/dying.ts";
import { conditionRule, isKeptFrom, type Condition } from "../creature/conditions.ts";
import type { StreamEnd } from "../creature/impact.ts";
import {
  ailmentsOf,
  HORROR,
  horrorLoss,
  PSYCHOSIS,
  PSYCHOSIS_DAMAGE,
  PSYCHOSIS_DIE,
  psychosisStirs,
} from "../creature/sanity.ts";
import { isOut } from "../creature/state.ts";
import { rollAmount } from "../dice/amount.ts";
import { succeeds, type RollKind } from "../dice/check.ts";
import { rollDie, type Rolling } from "../dice/rolling.ts";
import { setOff } from "../powers/cast.ts";
import { readyPowers } from "../powers/ready.ts";
import { Refusal } from "../refusal.ts";
import type { Fight } from "./fight.ts";
import { isDry, type Fighter } from "./fighter.ts";
import { loosenGrips } from "./grips.ts";
import { check, hurt, rollLocation, spendAction, suffer } from "./suffer.ts";

function* resists(fight: Fight, fighter: Fighter, kind: RollKind, targetNumber: number): Rolling<boolean> {
  return succeeds(yield* check(fight, fighter, kind, targetNumber, { name: "willpower" }), targetNumber);
}

export function* seeHorror(fight: Fight, fighter: Fighter, cost: number): Rolling {
  const resisted = yield* resists(fight, fighter, HORROR, fight.rulings.horrorNumber);
  yield* suffer(fight, fighter, { type: "sanity", amount: 0 - horrorLoss(cost, resisted) });
}

export const hurtCranially = (fight: Fight, fighter: Fighter, amount: number) =>
  hurt(fight, fighter, { type: "hit", part: "head", amount, ignoreArmor: true });

const isPsychotic = ({ sanity }: Fighter): boolean => ailmentsOf(sanity).includes("psychosis");

export function* fightPsychosis(fight: Fight, fighter: Fighter): Rolling {
  if (!isPsychotic(fighter)) throw new Refusal("notPsychotic");
  if (!(yield* resists(fight, fighter, PSYCHOSIS, fight.rulings.psychosisNumber)))
    yield* hurtCranially(fight, fighter, PSYCHOSIS_DAMAGE);
}

/** A check on a 1 on a d6, or for certain while their fear is present. */
function* hearVoices(fight: Fight, fighter: Fighter): Rolling {
  const face = fighter.fear.present ? null : yield* rollDie(PSYCHOSIS_DIE);
  const stirs = face === null || psychosisStirs(face);
  fight.log.tell(fighter, { type: "psychosis", face, stirs });
  if (stirs) yield* fightPsychosis(fight, fighter);
}

function* tick(fight: Fight, fighter: Fighter, { key, part }: Condition): Rolling {
  const rule = conditionRule(key)?.tick;
  if (!rule) return;
  const { total } = yield* rollAmount(rule.amount);
  const where = part ?? (rule.part === "random" ? (yield* rollLocation(fighter)).part : "torso");
  if (total > 0)
    yield* hurt(fight, fighter, {
      type: "hit",
      part: where,
      amount: total,
      kind: rule.kind,
      ignoreArmor: true,
      tick: { key, part },
    });
}

/** Whether the start of a turn could bring anything. A forecast skips the many that could not. */
export const isEventful = (fighter: Fighter): boolean =>
  fighter.conditions.length > 0 ||
  fighter.powers.some(({ trigger }) => trigger === "turnStart") ||
  isPsychotic(fighter);

export function* beginTurn(fight: Fight, fighter: Fighter): Rolling {
  if (fight.rulings.dying) yield* slipAway(fight, fighter);
  if (isOut(fighter) || !isEventful(fighter)) return;
  if (fighter.conditions.length > 0) {
    yield* loosenGrips(fight, fighter);
    yield* suffer(fight, fighter, { type: "turnBegins" });
    for (const condition of fighter.conditions) yield* tick(fight, fighter, condition);
  }
  for (const power of readyPowers(fighter, "turnStart")) yield* setOff(fight, fighter, power, {});
  if (fight.rulings.autoPsychosis && isPsychotic(fighter) && !isOut(fighter)) yield* hearVoices(fight, fighter);
}

export function* finishTurn(fight: Fight, fighter: Fighter): Rolling {
  if (fighter.conditions.some(({ turns }) => turns === 0)) yield* suffer(fight, fighter, { type: "turnEnds" });
}

/** Outside a fight nothing ticks, unless the GM lets a round go by. */
export function* letRoundPass(fight: Fight, fighter: Fighter): Rolling {
  if (fighter.turn) throw new Refusal("roundInFight");
  if (isOut(fighter) && !isDying(fight, fighter)) throw new Refusal("roundWhileDown");
  fight.log.tell(fighter, { type: "roundPassed" });
  yield* beginTurn(fight, fighter);
  yield* finishTurn(fight, fighter);
}

/** A round is named by its combat, and then its number. */
const combatOf = (round: string): string => round.slice(0, round.indexOf(" ") + 1);

/** Why a stream cannot go on, if it cannot. */
function streamFault(fight: Fight, fighter: Fighter): StreamEnd | null {
  const { stream, guns, turn } = fighter;
  if (!stream) return null;
  const gun = guns.find(({ id }) => id === stream.weapon);
  if (isOut(fighter)) return "down";
  if (isKeptFrom(fighter, "noAction")) return "stunned";
  if (!gun) return "weaponGone";
  if (isDry(gun)) return "dry";
  if (stream.firedIn && combatOf(stream.firedIn) !== combatOf(turn?.round ?? "")) return "combatOver";
  if (!stream.target) return null;
  const target = fight.fighter(stream.target);
  const isOnMap = (one: Fighter) => fight.space.spotsOf(one).length > 0;
  return !target || (target.token && isOnMap(fighter) && !isOnMap(target)) ? "targetGone" : null;
}

export function* endBrokenStream(fight: Fight, fighter: Fighter): Rolling {
  const reason = streamFault(fight, fighter);
  if (reason) yield* suffer(fight, fighter, { type: "endStream", reason });
}

/** Stopping is an action, unless the stream could not have gone on. */
export function* ceaseFire(fight: Fight, fighter: Fighter): Rolling {
  if (!fighter.stream) throw new Refusal("noStream");
  const fault = streamFault(fight, fighter);
  yield* suffer(fight, fighter, { type: "endStream", reason: fault ?? "stopped" });
  if (!fault) yield* spendAction(fight, fighter);
}
