import { aim } from "./actions/attack/aim.ts";
import { attack } from "./actions/attack/attack.ts";
import { attackFacts } from "./actions/attack/facts.ts";
import { dodge, takeHit } from "./actions/attack/responses.ts";
import { continueStream, stopStream } from "./actions/attack/stream.ts";
import { rollCheck, type CheckInput } from "./actions/check.ts";
import { damage, heal, type DamageOrder } from "./actions/harm.ts";
import { reload } from "./actions/reload.ts";
import { rest } from "./actions/rest.ts";
import { faceHorror, loseSanity } from "./actions/sanity.ts";
import { undo } from "./actions/undo.ts";
import { openForecast } from "./apps/forecast/open.ts";
import { attackFromMacro, checkFromMacro } from "./apps/hotbar/macros.ts";
import { isCreature, isItem, type CreatureActor } from "./data/guards.ts";
import { creatureAt, tokenAt } from "./data/lookup.ts";
import { isCard, type Card } from "./data/messages.ts";
import { Refusal } from "./i18n.ts";
import type { Trigger } from "./rules/creature/ammunition.ts";
import type { Part } from "./rules/creature/body.ts";
import type { Point } from "./rules/combat/geometry.ts";
import { settled } from "./writer/settled.ts";

// Macros are untyped, so every argument is checked here or by the action.

function creature(given: unknown): CreatureActor {
  const gone = given instanceof TokenDocument && !tokenAt(given.uuid);
  const actor: unknown = given instanceof TokenDocument ? given.actor : given;
  if (gone || !isCreature(actor)) throw new Refusal(gone ? "targetGone" : "notCreature");
  return actor;
}

function item(given: unknown): Item.Implementation {
  if (!(given instanceof Item)) throw new Refusal("itemGone");
  return given;
}

function chatMessage(given: unknown): ChatMessage.Implementation {
  if (!(given instanceof ChatMessage)) throw new Refusal("badValue", { field: "message", value: String(given) });
  return given;
}

/** Takes a card, or the request that led to one. */
async function card(given: unknown): Promise<Card> {
  const result: unknown = given instanceof ChatMessage ? await settled(given) : null;
  if (!isCard(result)) throw new Refusal("notCard");
  return result;
}

/** With no defender named, it is the first of this user's that the card waits for. */
function defenderOn(attack: Card, given: unknown): CreatureActor {
  if (given) return creature(given);
  const awaited = attackFacts(attack)
    .victims.filter(({ awaits }) => awaits === "dodge")
    .flatMap(({ subject }) => creatureAt(subject.uuid) ?? []);
  const defender = awaited.find(({ isOwner }) => isOwner) ?? awaited[0];
  if (!defender) throw new Refusal("alreadyAnswered");
  return defender;
}

interface AttackInput {
  attacker?: unknown;
  weapon?: unknown;
  target?: unknown;
  point?: Point;
  distance?: number;
  part?: Part;
  mode?: Trigger;
}

function attackWith({ attacker, weapon = null, target, point, distance, part, mode }: AttackInput) {
  const actor = creature(attacker);
  if (weapon !== null && !isItem(weapon, "firearm", "melee"))
    throw new Refusal("wrongItem", { item: item(weapon).name });
  const aimedAt = target ?? (point ? null : game.user.targets.first()?.document);
  const victim = aimedAt ? creature(aimedAt) : null;
  const token = attacker instanceof TokenDocument ? attacker : undefined;
  const order = aim({ actor, token, weapon, point, target: aimedAt instanceof TokenDocument ? aimedAt : victim });

  const unmeasured = order.typed && distance === undefined;
  if (unmeasured && !(victim && !isItem(weapon, "firearm")))
    throw new Refusal(victim || point ? "noDistance" : "noTarget");
  const typed = distance === undefined ? {} : { distance, typed: true };
  return attack(actor, { ...order, ...typed, part: part ?? order.part, trigger: mode ?? order.trigger });
}

const answerWith =
  (answer: typeof takeHit) =>
  async (message: unknown, { defender }: { defender?: unknown } = {}) => {
    const attack = await card(message);
    return answer(attack, defenderOn(attack, defender));
  };

/** `game.terminals`. Each call is async, so that a bad argument rejects instead of throwing. */
export const api = {
  check: async (actor: unknown, options: CheckInput) => rollCheck(creature(actor), options),
  attack: async (input: AttackInput = {}) => attackWith(input),
  continueStream: async (actor: unknown) => continueStream(creature(actor)),
  stopStream: async (actor: unknown) => stopStream(creature(actor)),
  dodge: answerWith(dodge),
  takeHit: answerWith(takeHit),
  undo: async (message: unknown) => undo(await card(message)),
  damage: async (actor: unknown, order: DamageOrder) => damage(creature(actor), order),
  heal: async (actor: unknown, order: { part: Part; amount: number }) => heal(creature(actor), order),
  loseSanity: async (actor: unknown, amount: number) => loseSanity(creature(actor), amount),
  faceHorror: async (actor: unknown, cost: number) => faceHorror(creature(actor), cost),
  reload: async (weapon: unknown) => reload(item(weapon)),
  rest: async (actor: unknown, options?: { safeNight?: boolean }) => rest(creature(actor), options),
  forecast: openForecast,
  settled: async (given: unknown) => settled(chatMessage(given)),
  promptAttack: async (actor: unknown, weapon?: unknown) => attackFromMacro(actor, weapon),
  promptCheck: async (actor: unknown, attribute: unknown) => checkFromMacro(actor, attribute),
};
