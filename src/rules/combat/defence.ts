import { landingPart } from "../creature/body.ts";
import { isKeptFrom, type Afflicted } from "../creature/conditions.ts";
import type { Hit } from "../creature/impact.ts";
import { NO_CHOICES, rollModifiers, type RollChoices, type Roller } from "../dice/check.ts";
import { poolFormula, poolOf } from "../dice/pool.ts";
import { rollPool, type Rolling } from "../dice/rolling.ts";
import { begin, send, setOff } from "../powers/cast.ts";
import { hindranceOf } from "../powers/outcomes/hinder.ts";
import type { HeldPower, Power } from "../powers/power.ts";
import { readyPowers } from "../powers/ready.ts";
import { Refusal } from "../refusal.ts";
import { connects, scopeOf, stepsOf, totalAgainst, type Blow, type Victim } from "./attack-record.ts";
import type { GameEvent } from "./events.ts";
import { answersItself, type Fight } from "./fight.ts";
import { canDodge, type Fighter } from "./fighter.ts";
import { mostSideways, type Point } from "./geometry.ts";
import { loosenGrips, stepsThatHoldOn } from "./grips.ts";
import { middleOf } from "./ground.ts";
import { withdraw } from "./history.ts";
import { hurt, payAdrenaline } from "./suffer.ts";
import { DODGE, dodgeResult, outcomeOf } from "./weapon.ts";

// What becomes of one victim of an attack: its powers, its dodge, and the hit.

const victimOf = (fight: Fight, { victim }: Blow) => fight.fighter(victim.subject.uuid, victim.token);
const attackerOf = (fight: Fight, { attack }: Blow) => fight.fighter(attack.attacker.uuid, attack.token);

const suits = ({ meleeOnly }: Power, { profile }: Victim): boolean => !meleeOnly || profile.delivery === "melee";

export function* land(fight: Fight, blow: Blow): Rolling {
  const { attack, victim } = blow;
  const fighter = victimOf(fight, blow);
  const attacker = attackerOf(fight, blow);
  victim.awaits = "nothing";
  fight.log.place = { scope: scopeOf(victim, "wound") };
  if (!fighter) return attacker ? fight.log.warn(attacker, "victimGone") : undefined;
  if (!connects(victim)) return;

  const { kind, piercing } = victim.profile;
  const amount = stepsOf(blow).final;
  const hitPart = { of: fighter, part: landingPart(fighter, victim.part) };
  // The hit that brings a creature down still sets off its powers.
  const struck = readyPowers(fighter, "struck").filter((power) => suits(power, victim));
  const by = { uuid: attack.attacker.uuid, token: attack.token, weapon: attack.weapon.id };
  const hit: Hit = { type: "hit", part: victim.part, amount, bullets: attack.bullets, kind, piercing, by };
  if (amount > 0 && !(yield* hurt(fight, fighter, hit))) return;

  if (attacker)
    for (const power of readyPowers(attacker, "hit", attack.weapon.id))
      if (suits(power, victim)) yield* setOff(fight, attacker, power, { other: fighter, hitPart });
  for (const power of struck) yield* setOff(fight, fighter, power, { other: attacker, hitPart });
}

/** The dodge is answered, or there is none. */
export function* proceed(fight: Fight, blow: Blow): Rolling {
  // Landing at once would tell everyone that a secret dodge had worked.
  const isSecret = Boolean(blow.victim.dodge?.audience.length);
  if (fight.rulings.confirmResults && (isSecret || stepsOf(blow).final > 0)) blow.victim.awaits = "confirmation";
  else yield* land(fight, blow);
}

function step(fight: Fight, dodger: Fighter, victim: Victim, way: Point): void {
  fight.log.place = { scope: scopeOf(victim, "step") };
  fight.space.shift(dodger, way);
  fight.log.tell(dodger, { type: "moved", feet: null });
  victim.steppedIn = dodger.turn?.round ?? "";
}

/** However many of a volley's hits are dodged, the dodger steps once. */
function hasStepped({ past, log }: Fight, { subject, slot }: Victim): boolean {
  if (slot === undefined) return false;
  const isStep = (event: GameEvent) => event.subject.uuid === subject.uuid && event.scope.endsWith(" step");
  return past.events.some(isStep) || log.events.some(isStep);
}

function stepAside(fight: Fight, dodger: Fighter, { attack, victim }: Blow): void {
  if (hasStepped(fight, victim)) return;
  const spots = fight.space.spotsOf(dodger);
  if (spots.length === 0 || !attack.origin || !fight.rulings.dodgeStep || isKeptFrom(dodger, "pinned")) return;
  const way = mostSideways(
    attack.origin,
    middleOf(spots),
    stepsThatHoldOn(fight, dodger, fight.space.freeSteps(dodger)),
  );
  if (way) return step(fight, dodger, victim, way);
  fight.log.place = { scope: scopeOf(victim, "step") };
  fight.log.warn(dodger, "cornered");
}

/** In a later round, another square would be a free move. For someone who has been grabbed, it would be a free escape. */
export const mayStepElsewhere = (victim: Victim, dodger: Afflicted, round: string): boolean =>
  victim.steppedIn === round && !isKeptFrom(dodger, "pinned");

/** For a dodger who is back where the dodge began. */
export function* stepElsewhere(fight: Fight, blow: Blow, way: Point): Rolling {
  const dodger = victimOf(fight, blow);
  const isFree = dodger && fight.space.freeSteps(dodger).some(({ x, y }) => x === way.x && y === way.y);
  if (!isFree || !mayStepElsewhere(blow.victim, dodger, dodger.turn?.round ?? "")) throw new Refusal("cannotStep");
  yield* withdraw(fight, [scopeOf(blow.victim, "step")]);
  step(fight, dodger, blow.victim, way);
  yield* loosenGrips(fight, dodger);
}

/** A volley's dice are named by their pool too. If an earlier hit changes the pool, they are rolled afresh. */
export function rollDodge(dodger: Roller, choices: RollChoices, { slot }: Victim, name = "dodge") {
  const modifiers = rollModifiers(dodger, DODGE, choices);
  return rollPool(modifiers, slot === undefined || !name ? name : `${name} ${slot} ${poolFormula(poolOf(modifiers))}`);
}

export interface Dodging {
  choices: RollChoices;
  /** Who may see the dice, or an empty list for everyone. */
  audience: string[];
}

export function* tryDodge(fight: Fight, blow: Blow, { choices, audience }: Dodging, name?: string): Rolling {
  const dodger = victimOf(fight, blow);
  if (dodger && canDodge(dodger)) {
    fight.log.place = { scope: scopeOf(blow.victim, "dodge") };
    if (choices.adrenaline > 0) yield* payAdrenaline(fight, dodger, choices.adrenaline);
    const { modifiers, faces, total } = yield* rollDodge(dodger, choices, blow.victim, name);
    const result = dodgeResult(totalAgainst(blow), total);
    blow.victim.dodge = { modifiers, faces, total, audience, result };
    fight.log.tell(dodger, audience.length > 0 ? { type: "dodged", result, unseen: true } : { type: "dodged", result });
    stepAside(fight, dodger, blow);
    if (fight.heldBy(dodger).length > 0) yield* loosenGrips(fight, dodger);
  }
  yield* proceed(fight, blow);
}

/** The powers that a victim could still use against an attack. */
export const reactionsTo = (fighter: Fighter, victim: Victim): HeldPower[] =>
  readyPowers(fighter, "attacked").filter((power) => suits(power, victim) && !victim.reactions.includes(power.id));

/** What a reaction does to an attacker who still hits. It has its own scope, since the GM may yet call the blow a miss. */
export function* riposte(fight: Fight, blow: Blow, power: HeldPower): Rolling {
  const fighter = victimOf(fight, blow);
  fight.log.place = { scope: scopeOf(blow.victim, "riposte") };
  if (fighter) yield* send(fight, fighter, power, { other: attackerOf(fight, blow) });
}

/** The powers that a victim did use against an attack. One that was used up is still on the card. */
export function reactionsUsed(fight: Fight, blow: Blow): HeldPower[] {
  const announced = fight.past.events.flatMap((event) => (event.type === "power" ? event.power : []));
  const known = [...(victimOf(fight, blow)?.powers ?? []), ...announced];
  return blow.victim.reactions.flatMap((id) => known.find((power) => power.id === id) ?? []);
}

/** Pays for a reaction, and takes its dice off the attack. Says whether that still hits. */
function* hinder(fight: Fight, blow: Blow, fighter: Fighter, power: HeldPower): Rolling<boolean> {
  const { victim } = blow;
  fight.log.place = { scope: scopeOf(victim, "dodge") };
  yield* begin(fight, fighter, power);
  victim.reactions.push(power.id);
  victim.hindrance.push(...(yield* hindranceOf(power)));
  const missed = victim.profile.delivery !== "blast" && outcomeOf(victim.profile, totalAgainst(blow)) === "miss";
  if (missed) Object.assign(victim, { outcome: "miss", awaits: "nothing" });
  return !missed;
}

/** Comes after the attack is seen and before the dodge, which is still to be answered if the blow lands. */
export function* useReaction(fight: Fight, blow: Blow, id: string): Rolling {
  const fighter = victimOf(fight, blow);
  const power = fighter && reactionsTo(fighter, blow.victim).find((one) => !id || one.id === id);
  if (!power) throw new Refusal("noReaction");
  if (yield* hinder(fight, blow, fighter, power)) yield* riposte(fight, blow, power);
  else yield* withdraw(fight, [scopeOf(blow.victim, "riposte")]);
}

/** Uses reactions until the attack misses or there are no more. Says whether it still hits. */
function* reactUnasked(fight: Fight, blow: Blow, fighter: Fighter): Rolling<boolean> {
  const used: HeldPower[] = [];
  for (let power; (power = reactionsTo(fighter, blow.victim)[0]); used.push(power))
    if (!(yield* hinder(fight, blow, fighter, power))) return false;
  for (const power of used) yield* riposte(fight, blow, power);
  return true;
}

const PLAIN_DODGE: Dodging = { choices: NO_CHOICES, audience: [] };

/** An attack has hit. An NPC answers by itself, and a character is asked. */
export function* threaten(fight: Fight, blow: Blow): Rolling {
  const { victim } = blow;
  const fighter = victimOf(fight, blow);
  if (fighter && !answersItself(fight, fighter)) {
    if (canDodge(fighter) || (!fighter.unaware && reactionsTo(fighter, victim).length > 0)) victim.awaits = "dodge";
    else yield* proceed(fight, blow);
    return;
  }
  const reacts = fighter && !fighter.unaware && fighter.powers.length > 0;
  if (!reacts || (yield* reactUnasked(fight, blow, fighter))) yield* tryDodge(fight, blow, PLAIN_DODGE, "");
}
