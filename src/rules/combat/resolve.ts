import { steady } from "../campaign/dying.ts";
import { tryLock, type Unlocking } from "../campaign/locks.ts";
import { landingPart, mustHavePart } from "../creature/body.ts";
import { isPerPart } from "../creature/conditions.ts";
import type { Manner } from "../creature/harm.ts";
import type { Impact, SafeNight } from "../creature/impact.ts";
import type { Part } from "../creature/parts.ts";
import type { RollChoices } from "../dice/check.ts";
import type { Rolling } from "../dice/rolling.ts";
import { settleAftermath } from "../powers/aftermath.ts";
import { answerResistance, answerSenses } from "../powers/cast.ts";
import { usePower, type Using } from "../powers/use.ts";
import { Refusal } from "../refusal.ts";
import { workTerminal, type TerminalDeed } from "../terminal/deeds.ts";
import type { Aim } from "./aim.ts";
import type { Attack, Blow } from "./attack-record.ts";
import { makeAttack } from "./attack.ts";
import { correctBlow, type Correction } from "./correct.ts";
import { land, proceed, stepElsewhere, tryDodge, useReaction, type Dodging } from "./defence.ts";
import type { GameEvent } from "./events.ts";
import type { Fight } from "./fight.ts";
import { mustBeAlive, type Fighter } from "./fighter.ts";
import type { Point } from "./geometry.ts";
import { loosenGrips, struggleFree } from "./grips.ts";
import { confirmKill, rewrite } from "./history.ts";
import { rollLocation, suffer, underRulings } from "./suffer.ts";
import {
  beginTurn,
  ceaseFire,
  endBrokenStream,
  fightPsychosis,
  finishTurn,
  hurtCranially,
  letRoundPass,
  seeHorror,
} from "./turns.ts";
import { doOther, healPart, reachFor, reloadWeapon, repairArmor, takeRest } from "./upkeep.ts";
import { makeVolley, type Volley, type Volleying } from "./volley.ts";

/** Something that one creature does, or has done to it. */
export type Deed =
  | { type: "attack"; aim: Aim }
  | { type: "stopStream" }
  | { type: "checkStream" }
  | { type: "reload"; weapon: string }
  | { type: "repair"; item: string }
  | ({ type: "use" } & Using)
  | { type: "escape"; bearer: string; key: string; choices: RollChoices }
  | { type: "other"; text: string }
  | { type: "steady"; patient: string }
  | ({ type: "unlock" } & Unlocking)
  | TerminalDeed
  | { type: "rest"; night: SafeNight | null }
  /** With no `part`, the location die is rolled. */
  | ({ type: "damage"; part: Part | null; amount: number } & Manner)
  | { type: "cranial"; amount: number }
  | { type: "heal"; part: Part; amount: number }
  | { type: "inflict"; key: string; turns: number | null; part: Part | null }
  | { type: "impact"; impact: Impact }
  | { type: "horror"; cost: number }
  | { type: "psychosis" }
  | { type: "moved" }
  /** Hands something over, or takes it. */
  | { type: "reach"; other: string }
  | { type: "passRound" }
  | { type: "turnStart" }
  | { type: "turnEnd" };

/** An answer to the question that an attack has left open for one victim, or the GM's word on it. */
export type Answer =
  | ({ type: "dodge" } & Dodging)
  | { type: "takeHit" }
  | { type: "react"; power: string }
  | { type: "step"; way: Point }
  | { type: "confirm" }
  | ({ type: "correct" } & Correction);

/** Something done to a card as a whole. */
type Ruling =
  | { type: "undo" }
  | { type: "kill"; serial: number }
  /** With no `choices`, the power is not resisted. */
  | { type: "resist"; serial: number; uuid: string; choices: RollChoices | null }
  | { type: "expose"; exposed: string[] };

/** An answer is given to each of its blows in turn, and is written into them. */
export type Order =
  (Deed & { who: Fighter }) | ({ type: "volley" } & Volleying) | (Answer & { blows: Blow[] }) | Ruling;

export interface Result {
  events: GameEvent[];
  /** The attack that was made, with the questions that it waits on. */
  attack: Attack | null;
  volley: Volley | null;
}

function* perform(fight: Fight, who: Fighter, deed: Exclude<Deed, { type: "attack" }>): Rolling<unknown> {
  if ("part" in deed && deed.part && deed.type !== "use") mustHavePart(who, deed.part);
  switch (deed.type) {
    case "stopStream":
      return yield* ceaseFire(fight, who);
    case "checkStream":
      return yield* endBrokenStream(fight, who);
    case "reload":
      return yield* reloadWeapon(fight, who, deed.weapon);
    case "repair":
      return yield* repairArmor(fight, who, deed.item);
    case "use":
      return yield* usePower(fight, who, deed);
    case "escape":
      return yield* struggleFree(fight, who, present(fight.fighter(deed.bearer)), deed.key, deed.choices);
    case "other":
      return yield* doOther(fight, who, deed.text);
    case "steady":
      return yield* steady(fight, who, present(fight.fighter(deed.patient)));
    case "unlock":
      return yield* tryLock(fight, who, deed);
    case "breakIn":
    case "operate":
      return yield* workTerminal(fight, who, deed);
    case "rest":
      return yield* takeRest(fight, who, deed.night);
    case "damage": {
      const { amount, kind, ignoreArmor } = deed;
      const part = deed.part ?? (yield* rollLocation(who)).part;
      return yield* suffer(fight, who, underRulings(fight, { type: "hit", part, amount, kind, ignoreArmor }));
    }
    case "cranial":
      return yield* hurtCranially(fight, who, deed.amount);
    case "heal":
      return yield* healPart(fight, who, deed.part, deed.amount);
    case "inflict": {
      const { key, turns } = deed;
      const part = isPerPart(key) ? landingPart(who, deed.part ?? "torso") : null;
      return yield* suffer(fight, who, { type: "condition", condition: { key, turns, part, grip: null } });
    }
    case "impact":
      return yield* suffer(fight, who, deed.impact);
    case "horror":
      mustBeAlive(who);
      return yield* seeHorror(fight, who, deed.cost);
    case "psychosis":
      mustBeAlive(who);
      return yield* fightPsychosis(fight, who);
    case "reach":
      return reachFor(fight, who, present(fight.fighter(deed.other)));
    case "moved":
      return yield* loosenGrips(fight, who);
    case "passRound":
      return yield* letRoundPass(fight, who);
    case "turnStart":
      return yield* beginTurn(fight, who);
    case "turnEnd":
      return yield* finishTurn(fight, who);
  }
}

function present(fighter: Fighter | null): Fighter {
  if (!fighter) throw new Refusal("targetGone");
  return fighter;
}

function* answer(fight: Fight, blow: Blow, given: Answer): Rolling {
  const { awaits } = blow.victim;
  if (given.type === "correct") return yield* correctBlow(fight, blow, given);
  if (given.type === "step") return yield* stepElsewhere(fight, blow, given.way);
  const asked = given.type === "confirm" ? awaits === "confirmation" || awaits === "verdict" : awaits === "dodge";
  if (!asked) throw new Refusal("alreadyAnswered");
  if (given.type === "confirm") yield* land(fight, blow);
  if (given.type === "dodge") yield* tryDodge(fight, blow, given);
  if (given.type === "takeHit") yield* proceed(fight, blow);
  if (given.type === "react") yield* useReaction(fight, blow, given.power);
}

function* rule(fight: Fight, ruling: Ruling): Rolling {
  if (ruling.type === "undo") yield* rewrite(fight, fight.past.steps);
  if (ruling.type === "kill") yield* confirmKill(fight, ruling.serial);
  if (ruling.type === "resist") yield* answerResistance(fight, ruling);
  if (ruling.type === "expose") yield* answerSenses(fight, ruling.exposed);
}

/** The one resolver. Play, a correction and the forecast all come through here. It throws a Refusal to say no. */
export function* resolve(order: Order, fight: Fight): Rolling<Result> {
  let attack: Attack | null = null;
  let volley: Volley | null = null;
  fight.log.place = { scope: "" };
  if ("who" in order) {
    if (order.type === "attack") attack = yield* makeAttack(fight, order.who, order.aim);
    else yield* perform(fight, order.who, order);
  } else if (order.type === "volley") volley = yield* makeVolley(fight, order);
  else if ("blows" in order) for (const blow of order.blows) yield* answer(fight, blow, order);
  else yield* rule(fight, order);
  if (fight.log.aftermath.length > 0) yield* settleAftermath(fight);
  return { events: fight.log.events, attack, volley };
}
