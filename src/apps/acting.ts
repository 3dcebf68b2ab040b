import { isCreature, type CreatureActor } from "../data/guards.ts";
import { Refusal } from "../i18n.ts";

/** Whom a button in the chat or a journal acts for: the selected tokens, this user's character, or the only one they own. */
export function actingCreatures(): [CreatureActor, ...CreatureActor[]] {
  const owned: unknown[] = game.user.isGM
    ? []
    : game.actors.filter((actor) => actor.isOwner && actor.type === "character");
  const choices: unknown[][] = [
    canvas.ready ? (canvas.tokens?.controlled.map(({ actor }) => actor) ?? []) : [],
    [game.user.character],
    owned.length === 1 ? owned : [],
  ];
  for (const choice of choices) {
    const [first, ...others] = choice.filter(isCreature);
    if (first) return [first, ...others];
  }
  throw new Refusal("noActor");
}
