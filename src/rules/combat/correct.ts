import { mustHavePart } from "../creature/body.ts";
import { ownNameOf, type Part } from "../creature/parts.ts";
import type { Rolling } from "../dice/rolling.ts";
import { scopeOf, type Blow, type Victim } from "./attack-record.ts";
import { land, reactionsUsed, riposte, threaten } from "./defence.ts";
import type { Fight } from "./fight.ts";
import { withdraw } from "./history.ts";
import { Log } from "./log.ts";

/** The GM's word on one victim. A `damage` of null keeps what the rules give. */
export interface Correction {
  hit: boolean;
  part: Part;
  damage: number | null;
}

/** The parts of a card that a correction takes back. */
export function scopesCorrected(victim: Victim, { hit }: Correction): string[] {
  return (hit ? (["wound"] as const) : (["wound", "step", "riposte"] as const)).map((what) => scopeOf(victim, what));
}

function* redo(fight: Fight, blow: Blow, { hit, part, damage }: Correction): Rolling {
  const { attack, victim } = blow;
  const missed = victim.outcome === "miss";
  const unanswered = !attack.initial && (victim.awaits === "dodge" || (missed && !victim.dodge));
  if (part !== victim.part) {
    const fighter = fight.fighter(victim.subject.uuid, victim.token);
    if (fighter) mustHavePart(fighter, part);
    Object.assign(victim, { part, partName: ownNameOf(fighter ?? {}, part), location: [], outcome: "chosen" });
  }
  Object.assign(victim, { override: damage, corrected: victim.awaits !== "verdict", awaits: "nothing" });
  if (!hit) return void Object.assign(victim, { outcome: "miss", steppedIn: null });

  if (victim.outcome === "miss") victim.outcome = "chosen";
  if (missed) for (const power of reactionsUsed(fight, blow)) yield* riposte(fight, blow, power);
  yield* unanswered && damage === null ? threaten(fight, blow) : land(fight, blow);
}

/** Takes back what a card did to one victim, and does what the GM says instead, at the same moment in history. */
export function* correctBlow(fight: Fight, blow: Blow, correction: Correction): Rolling {
  const { log, past } = fight;
  const { victim } = blow;
  const landed = past.steps.find(({ scope }) => scope === scopeOf(victim, "wound"));
  const decided = past.events.findLast(({ scope }) => scope === scopeOf(victim, "dodge"));
  const at = victim.awaits === "nothing" ? (landed?.at ?? decided?.serial) : undefined;
  const backdated: Log["backdated"] = { at: at ?? log.nextSerial(), steps: [] };

  log.backdated = backdated;
  yield* redo(fight, blow, correction);
  log.backdated = null;
  log.place = { scope: "" };
  yield* withdraw(fight, scopesCorrected(victim, correction), backdated.steps);
}
