import { factsOf } from "../../data/cards.ts";
import type { Card } from "../../data/messages.ts";
import { blowAt, blowsIn, type Attack, type Blow } from "../../rules/combat/attack-record.ts";
import type { Answer } from "../../rules/combat/resolve.ts";
import { play, type Planning } from "../play.ts";

/** A card's attacks: one, a volley's, or none. */
export function attacksOn(card: Card): Attack[] {
  if (card.system.kind === "volley") return factsOf(card, "volley").attacks;
  return card.system.kind === "attack" ? [factsOf(card, "attack")] : [];
}

export function blowsOn(card: Card): Blow[] {
  return blowsIn(card.system.kind === "volley" ? attacksOn(card) : [factsOf(card, "attack")]);
}

/** Resumes the attacks on a card, with one answer for each of the blows that are picked. */
export async function answerBlows(
  job: Planning & { card: Card },
  pick: (blows: Blow[]) => Blow[],
  answer: Answer,
): Promise<void> {
  const { card, ledger } = job;
  const facts = card.system.kind === "volley" ? factsOf(card, "volley") : factsOf(card, "attack");
  const blows = pick(blowsIn("attacks" in facts ? facts.attacks : [facts]));
  await play(job, (stage) => {
    for (const { victim } of blows) stage.fighter(victim.subject.uuid, victim.token);
    return { ...answer, blows };
  });
  if ("attacks" in facts) ledger.keep("volley", facts);
  else ledger.keep("attack", facts);
}

export const answerBlow = (job: Planning & { card: Card }, key: string, answer: Answer): Promise<void> =>
  answerBlows(job, (blows) => [blowAt(blows, key)], answer);
