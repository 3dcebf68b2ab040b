import { factsOf } from "../../data/cards.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { creatureAt } from "../../data/lookup.ts";
import { cardAt, isMessage, type Card, type Check } from "../../data/messages.ts";
import { subjectOf } from "../../data/subject.ts";
import { Refusal } from "../../i18n.ts";
import type { Attribute } from "../../rules/basics.ts";
import { postNotice } from "../notice.ts";
import { checkFacts } from "./check.ts";

/** The card is public whatever the GM's roll mode, since the players must see it to answer. */
export function askForCheck(actors: CreatureActor[], attribute: Attribute, targetNumber: number | null) {
  return postNotice("ask", { attribute, targetNumber, subjects: actors.map((one) => subjectOf(one)) });
}

/** Its author can edit a check, and one that no longer reads must not take the card down with it. */
function attributeOf(check: Check): Attribute | null {
  try {
    return checkFacts(check).attribute;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** The check that counts for each actor, by UUID: the first of the right attribute that an owner rolled. */
export function answersTo(card: Card): Map<string, Check> {
  const { attribute } = factsOf(card, "ask");
  const messages: unknown[] = game.messages.contents;
  const honest = messages
    .filter((message) => isMessage(message, "check"))
    .filter((check) => check.system.facts.answers === card.id && attributeOf(check) === attribute)
    .filter(({ author, system }) => author && creatureAt(system.actor)?.testUserPermission(author, "OWNER"))
    .sort((a, b) => (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0));
  const answers = new Map<string, Check>();
  for (const check of honest) if (!answers.has(check.system.actor)) answers.set(check.system.actor, check);
  return answers;
}

/** The GM may have rolled for them while their dialog was open. */
export function mustBeUnanswered(cardId: string, uuid: string): void {
  const card = cardAt(cardId);
  if (card && answersTo(card).has(uuid)) throw new Refusal("alreadyRolled");
}
