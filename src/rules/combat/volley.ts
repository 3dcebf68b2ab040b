import type { Subject } from "../creature/state.ts";
import type { Rolling } from "../dice/rolling.ts";
import { Refusal, type Values } from "../refusal.ts";
import { mustBeLegal, shotOf, type Aim } from "./aim.ts";
import { blowsIn, type Attack } from "./attack-record.ts";
import { makeAttack } from "./attack.ts";
import { threaten } from "./defence.ts";
import type { Fight } from "./fight.ts";
import type { Fighter } from "./fighter.ts";

/** Several creatures' attacks on one target, made at the same moment. */
export interface Volley {
  target: Subject;
  attacks: Attack[];
  /** Those who could not attack, each with the refusal that says why. */
  idle: { subject: Subject; key: string; values: Values }[];
}

export interface Volleying {
  target: Fighter;
  /** In place of an aim, the reason that there is none. */
  attackers: { who: Fighter; aim: Aim | Refusal }[];
}

/** Where an attacker's own rounds and action are filed. */
export const attackerScope = (slot: number): string => `attack ${slot}`;

/** The first of an attacker's aims, one for each weapon, that the rules allow. */
export function firstUsable<Given extends Aim>(fight: Fight, who: Fighter, aims: readonly Given[]): Given | undefined {
  return aims.find((aim) => {
    try {
      mustBeLegal(shotOf(fight, who, aim));
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  });
}

/** Everyone fires before any hit lands, so no one's aim is spoilt by the target's dodge or fall. If none can, it is refused. */
export function* makeVolley(fight: Fight, { target, attackers }: Volleying): Rolling<Volley> {
  const volley: Volley = { target: target.subject, attacks: [], idle: [] };
  for (const { who, aim } of attackers) {
    const slot = volley.attacks.length;
    fight.log.place = { scope: attackerScope(slot) };
    try {
      if (who === target) throw new Refusal("selfTarget");
      if (aim instanceof Refusal) throw aim;
      volley.attacks.push(yield* makeAttack(fight, who, aim, slot));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      volley.idle.push({ subject: who.subject, key: error.key, values: error.values });
    }
  }
  const [first] = volley.idle;
  if (first && volley.attacks.length === 0) throw new Refusal(first.key, first.values);
  for (const blow of blowsIn(volley.attacks))
    if (blow.victim.outcome !== "miss" && !blow.attack.initial) yield* threaten(fight, blow);
  return volley;
}
