import { chosenVisibility } from "../../compat.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { creaturesMeant } from "../../data/lookup.ts";
import { rollAmount, type Amount } from "../../rules/dice/amount.ts";
import type { Rolling } from "../../rules/dice/rolling.ts";
import { speakerOf } from "../../writer/cards.ts";
import { Dice } from "../../writer/dice.ts";

export interface InlineCommand {
  icon: string;
  label: string;
  gmOnly?: boolean;
  run(event: MouseEvent | KeyboardEvent): Promise<unknown>;
}

export async function forEachActing(act: (actor: CreatureActor, several: boolean) => Promise<unknown>): Promise<void> {
  const actors = creaturesMeant();
  for (const actor of actors) await act(actor, actors.length > 1);
}

/** Any dice that it takes are shown in the chat. */
export async function rollInChat<Result>(actor: CreatureActor, rolling: Rolling<Result>, flavor: string) {
  const visibility = chosenVisibility();
  const dice = new Dice(visibility.blind);
  const result = await dice.run(rolling);
  const { rolls } = dice;
  if (rolls.length > 0) await ChatMessage.create({ speaker: speakerOf(actor), ...visibility, flavor, rolls });
  return result;
}

export const totalOf = async (actor: CreatureActor, amount: Amount, flavor: string): Promise<number> =>
  (await rollInChat(actor, rollAmount(amount), flavor)).total;

/** A command that rolls its amount afresh for each creature. */
export function rolledCommand(
  icon: string,
  label: string,
  amount: Amount,
  act: (actor: CreatureActor, total: number) => Promise<unknown>,
): InlineCommand {
  return { icon, label, run: () => forEachActing(async (actor) => act(actor, await totalOf(actor, amount, label))) };
}
