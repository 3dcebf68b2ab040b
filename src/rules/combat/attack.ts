import { CHAIN_DIE, discharge } from "../creature/ammunition.ts";
import { hasRuinedGrip, nearestPart } from "../creature/body.ts";
import type { Impact } from "../creature/impact.ts";
import { ownNameOf } from "../creature/parts.ts";
import { rollDamage, rollDie, rollPool, type Rolling } from "../dice/rolling.ts";
import { Refusal } from "../refusal.ts";
import {
  hasFired,
  isLost,
  keepsAim,
  mustBeLegal,
  shotOf,
  whoIsCaught,
  type Aim,
  type Caught,
  type Shot,
} from "./aim.ts";
import { scopeOf, type Attack, type Victim } from "./attack-record.ts";
import { threaten } from "./defence.ts";
import type { Fight } from "./fight.ts";
import type { Fighter } from "./fighter.ts";
import { COMPASS } from "./geometry.ts";
import { middleOf } from "./ground.ts";
import { payAdrenaline, rollLocation, spendAction, suffer } from "./suffer.ts";
import { outcomeOf, scatterSquares } from "./weapon.ts";

/** The attacker's own dice. Damage is rolled even on a miss, in case the GM overrules it. */
export function* rollAttack({ aim: { initial }, weapon, profile, modifiers, target }: Shot) {
  const roll = initial ? { modifiers, faces: [], total: 0 } : yield* rollPool(modifiers, "attack");
  const firearm = weapon.kind === "firearm";
  const damage = firearm ? yield* rollDamage(weapon.damage, "damage") : { faces: [], total: 0 };
  const chain = firearm && weapon.chainFire ? yield* rollDie(CHAIN_DIE, "chain") : null;
  const squares = profile.delivery === "blast" && !initial ? scatterSquares(profile, roll.total) : 0;
  const scatter = squares > 0 ? { squares, face: yield* rollDie(COMPASS.length, "scatter") } : null;
  const random = !initial && (scatter !== null || outcomeOf(profile, roll.total) === "random");
  const location = target && random ? yield* rollLocation(target, "location") : null;
  return { roll, damage, chain, scatter, location };
}

/** Firing on at the same aim is free. Anything else starts or redirects, which is an action. */
function* takeTime(fight: Fight, shot: Shot): Rolling {
  const { attacker, aim } = shot;
  if (aim.offer) return;
  // Turning the stream back on one who has fallen or hidden is a redirection.
  if (!keepsAim(shot) || (!aim.continues && isLost(shot))) yield* spendAction(fight, attacker);
  else if (hasFired(attacker)) fight.log.warn(attacker, "firedTwice");
  else if (attacker.turn?.own === false) fight.log.tell(attacker, { type: "outOfTurn" });
}

/** What an attack spends and how many hits it can make, with the impact on its shooter if there is one. */
function firingOf({ attacker, aim, weapon }: Shot, chain: number | null) {
  if (weapon.kind !== "firearm") return { rounds: 0, bullets: 1, firing: null };
  const { bullets, rounds: due } = discharge(weapon, aim.trigger, chain);
  const rounds = weapon.endless ? 0 : due;
  const { target, point, distance, part, cover, dark } = aim;
  const firedIn = attacker.turn?.round ?? "";
  const stream =
    aim.trigger === "stream" ? { weapon: weapon.id, target, point, distance, part, cover, dark, firedIn } : null;
  const firing: Impact | null = rounds > 0 || stream ? { type: "fire", gun: weapon.id, rounds, stream } : null;
  return { rounds, bullets, firing };
}

function newVictim({ fighter, profile }: Caught, { initial, part }: Aim, total: number): Victim {
  return {
    subject: fighter.subject,
    token: fighter.token,
    unseen: fighter.hidden,
    profile,
    outcome: initial ? "chosen" : profile.delivery === "blast" ? "random" : outcomeOf(profile, total),
    part: nearestPart(fighter, part),
    location: [],
    awaits: initial ? "verdict" : "nothing",
    reactions: [],
    hindrance: [],
    dodge: null,
    steppedIn: null,
    override: null,
    corrected: false,
  };
}

function pathOf({ spots, weapon }: Shot): Attack["path"] {
  if (spots.length === 0) return undefined;
  const { x, y } = middleOf(spots);
  const feet = weapon.kind === "melee" ? 0 : weapon.mode === "spray" ? weapon.range.max : weapon.radius;
  return { to: { x, y }, feet };
}

/** An attack, from its roll to as far as each victim can get without an answer. With a `slot` in a volley, it stops at the hit. */
export function* makeAttack(fight: Fight, attacker: Fighter, aim: Aim, slot?: number): Rolling<Attack> {
  const { log } = fight;
  const shot = shotOf(fight, attacker, aim);
  mustBeLegal(shot);
  if (aim.continues && !keepsAim(shot)) throw new Refusal("noStream");
  if (aim.continues && hasFired(attacker)) throw new Refusal("alreadyFired");
  const { weapon, profile, target } = shot;
  const { roll, damage, chain, scatter, location } = yield* rollAttack(shot);
  const { origin, caught } = whoIsCaught(fight, shot, scatter);

  if (weapon.heavy && hasRuinedGrip(attacker)) log.warn(attacker, "ruinedGrip");
  if (shot.walled) log.warn(attacker, aim.continues ? "wasted" : "wallOverruled");
  if (shot.adrenaline > 0) yield* payAdrenaline(fight, attacker, shot.adrenaline);
  if (attacker.turn) yield* takeTime(fight, shot);
  const { rounds, bullets, firing } = firingOf(shot, chain);
  if (firing) yield* suffer(fight, attacker, firing);
  const attack: Attack = {
    attacker: attacker.subject,
    token: attacker.token,
    weapon: { id: weapon.id, name: weapon.name, img: weapon.img },
    trigger: aim.trigger,
    distance: aim.distance,
    typed: aim.typed,
    counting: fight.rulings.counting,
    profile,
    initial: aim.initial,
    roll,
    damage,
    chain,
    scatter,
    rounds,
    bullets,
    origin: origin && { x: origin.x, y: origin.y },
    path: pathOf(shot),
    victims: [],
  };

  for (const one of caught) {
    const victim = newVictim(one, aim, roll.total);
    if (slot !== undefined) victim.slot = slot;
    attack.victims.push(victim);
    if (victim.outcome === "random")
      Object.assign(victim, (one.fighter === target && location) || (yield* rollLocation(one.fighter)));
    victim.partName = ownNameOf(one.fighter, victim.part);
    log.place = { scope: scopeOf(victim, "dodge") };
    log.tell(one.fighter, { type: victim.outcome === "miss" ? "missed" : "hit" });
    if (victim.outcome !== "miss" && !aim.initial && slot === undefined) yield* threaten(fight, { attack, victim });
  }
  return attack;
}
