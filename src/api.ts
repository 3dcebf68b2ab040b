import { aim } from "./actions/attack/aim.ts";
import { attack } from "./actions/attack/attack.ts";
import { attacksOn } from "./actions/attack/blows.ts";
import { dodge, takeHit } from "./actions/attack/responses.ts";
import { continueStream, stopStream } from "./actions/attack/stream.ts";
import { threatsTo } from "./actions/attack/threats.ts";
import { volley } from "./actions/attack/volley.ts";
import { award, type Award } from "./actions/campaign/awards.ts";
import { steady } from "./actions/campaign/dying.ts";
import { rollCheck, type CheckInput } from "./actions/checks/check.ts";
import { cure, inflict, type Infliction } from "./actions/creature/conditions.ts";
import { damage, heal, rest } from "./actions/creature/harm.ts";
import { faceHorror, loseSanity } from "./actions/creature/sanity.ts";
import { reload } from "./actions/items/gear.ts";
import { questionsOn, resist, usablePowers, use, type UseOptions } from "./actions/items/powers.ts";
import type { DamageNotice } from "./actions/stage.ts";
import { undo } from "./actions/undo.ts";
import { openForecast } from "./apps/forecast/open.ts";
import { attackFromMacro, checkFromMacro, useFromMacro } from "./apps/hotbar/macros.ts";
import { openTerminal } from "./apps/terminal/open.ts";
import { isCreature, isItem, type CreatureActor } from "./data/guards.ts";
import { creatureAt, ownToken, tokenAt } from "./data/lookup.ts";
import { isCard, type Card } from "./data/messages.ts";
import { isTerminal } from "./data/terminal.ts";
import { Refusal } from "./i18n.ts";
import type { Point } from "./rules/combat/geometry.ts";
import type { Trigger } from "./rules/creature/ammunition.ts";
import type { Part } from "./rules/creature/parts.ts";
import { NO_CHOICES } from "./rules/dice/check.ts";
import { isThrown } from "./rules/powers/use.ts";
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

/** Those whom a card waits for: to dodge, and then to resist a power. */
function awaitedOn(waiting: Card): string[] {
  const victims = attacksOn(waiting).flatMap((one) => one.victims);
  const asked = [
    ...victims.filter(({ awaits }) => awaits === "dodge"),
    ...questionsOn(waiting).filter(({ asks }) => asks === "resist"),
  ];
  return asked.map(({ subject }) => subject.uuid);
}

/** With no defender named, it is the first of this user's that the card waits for. */
function defenderOn(waiting: Card, given: unknown): CreatureActor {
  if (given) return creature(given);
  const awaited = awaitedOn(waiting).flatMap((uuid) => creatureAt(uuid) ?? []);
  const defender = awaited.find(({ isOwner }) => isOwner) ?? awaited[0];
  if (!defender) throw new Refusal(attacksOn(waiting).length > 0 ? "alreadyAnswered" : "notAttack");
  return defender;
}

/** Where there is no hit to answer, dodging is resisting a power and taking the hit is giving in to it. */
const answerWith =
  (resisting: boolean) =>
  async (message: unknown, { defender }: { defender?: unknown } = {}) => {
    const waiting = await card(message);
    const actor = defenderOn(waiting, defender);
    const isAsked = questionsOn(waiting).some(({ subject }) => subject.uuid === actor.uuid);
    const isThreatened = threatsTo(actor).some((threat) => threat.card === waiting);
    if (isAsked && !isThreatened) return resist(waiting, actor, resisting ? NO_CHOICES : null);
    return resisting ? dodge(waiting, actor) : takeHit(waiting, actor);
  };

function useWith(given: unknown, { target, ...options }: Omit<UseOptions, "target"> & { target?: unknown } = {}) {
  const power = usablePowers(item(given))[options.power ?? 0];
  const needsTarget = power && !options.point && (power.target === "other" || isThrown(power));
  const aimedAt = target ?? (needsTarget ? game.user.targets.first()?.document : null);
  const other = aimedAt ? creature(aimedAt) : null;
  return use(item(given), { ...options, target: aimedAt instanceof TokenDocument ? aimedAt : other });
}

interface AttackInput {
  attacker?: unknown;
  weapon?: unknown;
  target?: unknown;
  point?: Point;
  distance?: number;
  part?: Part;
  mode?: Trigger;
  ignoreWalls?: boolean;
}

function attackWith({ attacker, weapon = null, target, point, distance, part, mode, ignoreWalls }: AttackInput) {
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
  return attack(actor, { ...order, ...typed, part: part ?? order.part, trigger: mode ?? order.trigger, ignoreWalls });
}

function volleyWith({ attackers, target, part }: { attackers?: unknown; target?: unknown; part?: Part }) {
  if (!Array.isArray(attackers)) throw new Refusal("noAttackers");
  const members = attackers.map((given: unknown) => {
    const actor = creature(given);
    return { actor, token: given instanceof TokenDocument ? given : ownToken(actor) };
  });
  const aimedAt = target ?? game.user.targets.first()?.document;
  if (!aimedAt) throw new Refusal("noTarget");
  const victim = creature(aimedAt);
  return volley(members, aimedAt instanceof TokenDocument ? aimedAt : victim, part);
}

/** `game.terminals`. Each call is async, so that a bad argument rejects instead of throwing. */
export const api = {
  check: async (actor: unknown, options: CheckInput) => rollCheck(creature(actor), options),
  attack: async (input: AttackInput = {}) => attackWith(input),
  volley: async (input: Parameters<typeof volleyWith>[0] = {}) => volleyWith(input),
  continueStream: async (actor: unknown) => continueStream(creature(actor)),
  stopStream: async (actor: unknown) => stopStream(creature(actor)),
  dodge: answerWith(true),
  takeHit: answerWith(false),
  resist: answerWith(true),
  use: async (...given: Parameters<typeof useWith>) => useWith(...given),
  inflict: async (actor: unknown, infliction: Infliction) => inflict(creature(actor), infliction),
  cure: async (actor: unknown, condition: string) => cure(creature(actor), condition),
  undo: async (message: unknown) => undo(await card(message)),
  damage: async (actor: unknown, order: DamageNotice) => damage(creature(actor), order),
  heal: async (actor: unknown, order: { part: Part; amount: number }) => heal(creature(actor), order),
  loseSanity: async (actor: unknown, amount: number) => loseSanity(creature(actor), amount),
  faceHorror: async (actor: unknown, cost: number) => faceHorror(creature(actor), cost),
  reload: async (weapon: unknown) => reload(item(weapon)),
  rest: async (actor: unknown, options?: { safeNight?: boolean }) => rest(creature(actor), options),
  steady: async (actor: unknown, patient: unknown) => steady(creature(actor), creature(patient)),
  award: async (actor: unknown, given: Partial<Award> = {}) =>
    award(creature(actor), { kind: "either", reason: "", ...given }),
  forecast: openForecast,
  async openTerminal(page: unknown, actor?: unknown) {
    if (!isTerminal(page)) throw new Refusal("notTerminal");
    return openTerminal(page, actor === undefined ? undefined : creature(actor));
  },
  settled: async (given: unknown) => settled(chatMessage(given)),
  promptAttack: async (actor: unknown, weapon?: unknown) => attackFromMacro(actor, weapon),
  promptUse: async (actor: unknown, given: unknown) => useFromMacro(actor, given),
  promptCheck: async (actor: unknown, attribute: unknown) => checkFromMacro(actor, attribute),
};
