import * as v from "valibot";
import { chosenVisibility } from "../../compat.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { isMessage, type Check } from "../../data/messages.ts";
import { parse } from "../../data/parse.ts";
import { Subject, subjectOf } from "../../data/subject.ts";
import { Refusal } from "../../i18n.ts";
import { ATTRIBUTES, LIMITS } from "../../rules/basics.ts";
import { NO_CHOICES, rollModifiers } from "../../rules/dice/check.ts";
import { rollPool } from "../../rules/dice/rolling.ts";
import { wholeBetween } from "../../rules/whole.ts";
import { authorize } from "../../writer/actions.ts";
import { speakerOf } from "../../writer/cards.ts";
import { Dice } from "../../writer/dice.ts";
import { spendOwnAdrenaline } from "./own-adrenaline.ts";
import { Choices, Rolled } from "../schemas.ts";

const CheckOrder = v.object({
  attribute: v.picklist(ATTRIBUTES),
  targetNumber: v.nullish(wholeBetween(-LIMITS.amount, LIMITS.amount), null),
  choices: v.optional(Choices, NO_CHOICES),
  /** No dice: the score is shown and the GM decides. */
  calm: v.optional(v.boolean(), false),
  /** Whose total the target number is, in an opposed check. */
  opponent: v.nullish(Subject, null),
  /** The id of the card on which the GM asked for this check. */
  answers: v.optional(v.string(), ""),
});
export type CheckOrder = v.InferOutput<typeof CheckOrder>;
export type CheckInput = v.InferInput<typeof CheckOrder>;

const CheckFacts = v.object({ ...v.omit(CheckOrder, ["choices"]).entries, subject: Subject, roll: Rolled });
export type CheckFacts = v.InferOutput<typeof CheckFacts>;

export const checkFacts = (message: Check): CheckFacts => parse(CheckFacts, message.system.facts);

async function spend(actor: CreatureActor, adrenaline: number): Promise<void> {
  if (adrenaline !== 0) await spendOwnAdrenaline(actor, adrenaline);
}

/** Needs no GM: the only thing that it can change is the roller's own adrenaline. */
export async function rollCheck(actor: CreatureActor, input: CheckInput): Promise<Check> {
  authorize(game.user, actor);
  if (actor.system.isDead) throw new Refusal("deadActs");
  const order = parse(CheckOrder, input);
  if (!Hooks.call("terminals.preCheck", actor, order)) throw new Refusal("cancelled");
  const { choices, ...asked } = order;
  const spent = order.calm ? 0 : choices.adrenaline;

  const visibility = chosenVisibility();
  const dice = new Dice(visibility.blind);
  const modifiers = rollModifiers(actor.system.roller, order, { ...choices, adrenaline: spent });
  const roll = order.calm ? { modifiers, faces: [], total: 0 } : await dice.run(rollPool(modifiers, "check"));
  const facts: CheckFacts = { ...asked, subject: subjectOf(actor), roll };
  await spend(actor, spent);
  const message: unknown = await ChatMessage.create({
    type: "check",
    speaker: speakerOf(actor),
    ...visibility,
    rolls: dice.rolls,
    system: { actor: actor.uuid, facts },
  });
  if (!isMessage(message, "check")) {
    await spend(actor, -spent);
    throw new Refusal("cancelled");
  }
  Hooks.callAll("terminals.check", actor, message);
  return message;
}
