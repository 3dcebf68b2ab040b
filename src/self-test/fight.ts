import { factsOf } from "../data/cards.ts";
import { blowsOn } from "../actions/attack/blows.ts";
import { confirmHit, unconfirmed } from "../actions/attack/correct.ts";
import { checkFacts } from "../actions/checks/check.ts";
import { roundName } from "../actions/turns/turn.ts";
import { api } from "../api.ts";
import { refusalText } from "../apps/attempt.ts";
import { itemsOf } from "../data/guards.ts";
import { isCard, type Card } from "../data/messages.ts";
import { t } from "../i18n.ts";
import { sum } from "../rules/basics.ts";
import { isOn } from "../settings.ts";
import { idle } from "../writer/queue.ts";
import { expectEqual, made } from "./expect.ts";
import { ARMOR, beginCombat, DAMAGE, DURABILITY, HIT_POINTS, ROUNDS, SHOOTER_AGILITY, type Stage } from "./stage.ts";

export async function resultOf(request: Promise<ChatMessage.Implementation>): Promise<Card> {
  const result: unknown = await api.settled(await request);
  const card = made("card", isCard(result) ? result : null);
  if (card.system.state === "refused") throw new Error(refusalText(card));
  return card;
}

/** Sees an attack through. The world may ask the GM to confirm each hit. */
async function land(request: Promise<ChatMessage.Implementation>, answer: typeof api.dodge): Promise<Card> {
  const card = await resultOf(request);
  expectEqual("card.system.state", card.system.state, "waiting");
  await resultOf(answer(card));
  if (unconfirmed(blowsOn(card)).length > 0) await resultOf(confirmHit(card));
  expectEqual("card.system.state", card.system.state, "applied");
  return card;
}

const vestOf = ({ victim }: Stage) => made("armor", itemsOf(victim, "armor")[0]).system.durability.value;
const stateOf = (stage: Stage) => ({ torso: stage.victim.system.body.torso.value, vest: vestOf(stage) });

function expectHits(stage: Stage, hits: number, before = { torso: HIT_POINTS, vest: DURABILITY }): void {
  expectEqual("body.torso.value", stateOf(stage).torso, before.torso - hits * (DAMAGE - ARMOR));
  expectEqual("durability.value", stateOf(stage).vest, before.vest - (isOn("armorWear") ? hits : 0));
  expectEqual("base.body.torso.value", stage.base.system.body.torso.value, HIT_POINTS);
}

const expectLoaded = ({ gun }: Stage, rounds: number) =>
  expectEqual("loaded.value", gun.system.loaded.value, isOn("countAmmunition") ? rounds : ROUNDS);

export async function rollCheck({ shooter }: Stage): Promise<void> {
  const message = await api.check(shooter, { attribute: "agility" });
  const { faces, total } = checkFacts(message).roll;
  expectEqual("faces.length", faces.length, SHOOTER_AGILITY);
  expectEqual("total", total, sum(faces));
  expectEqual("Roll#total", message.rolls[0]?.total, total);
}

export async function shoot(stage: Stage): Promise<Card> {
  const { attacker, target, gun } = stage;
  const card = await land(api.attack({ attacker, target, weapon: gun, mode: "single" }), api.dodge);
  expectEqual("distance", factsOf(card, "attack").distance, 15);
  expectLoaded(stage, ROUNDS - 1);
  expectHits(stage, 1);
  return card;
}

export async function drawCard(card: Card, { gun }: Stage): Promise<void> {
  const drawn = (await card.renderHTML()).querySelector(".terminals.card");
  if (!drawn?.textContent.includes(gun.name) || !drawn.querySelector("[data-command=undo]"))
    throw new Error(t("SelfTest.Fault.notDrawn"));
}

export async function undoShot(card: Card, stage: Stage): Promise<void> {
  await resultOf(api.undo(card));
  expectEqual("card.system.state", card.system.state, "undone");
  expectLoaded(stage, ROUNDS);
  expectHits(stage, 0);
}

/** Five rounds, and then the two that are left. It starts afresh, whatever became of the steps before. */
export async function stream(stage: Stage): Promise<void> {
  const { attacker, target, shooter, gun } = stage;
  const before = stateOf(stage);
  await gun.update({ system: { loaded: { value: ROUNDS } } });
  await land(api.attack({ attacker, target, weapon: gun, mode: "stream" }), api.takeHit);
  expectLoaded(stage, ROUNDS - 5);
  expectEqual("stream.weapon", shooter.system.stream?.weapon, gun.uuid);
  await land(api.continueStream(shooter), api.takeHit);
  expectLoaded(stage, 0);
  if (!isOn("countAmmunition")) await resultOf(api.stopStream(shooter));
  expectEqual("stream", shooter.system.stream, null);
  expectHits(stage, 2, before);
}

export async function reloadGun(stage: Stage): Promise<void> {
  await stage.gun.update({ system: { loaded: { value: 1 } } });
  await resultOf(api.reload(stage.gun));
  expectLoaded(stage, ROUNDS);
  expectEqual("rounds.value", itemsOf(stage.shooter, "ammunition")[0]?.system.rounds.value, 1);
}

/** A stream that is left alone fires when its turn ends, if Foundry announces turns as we expect. */
export async function passTurn(stage: Stage): Promise<void> {
  const { attacker, target, shooter, gun } = stage;
  await gun.update({ system: { loaded: { value: ROUNDS } } });
  await land(api.attack({ attacker, target, weapon: gun, mode: "stream" }), api.takeHit);
  const combat = await beginCombat(stage);
  expectEqual("combatant.actorId", combat.combatant?.actorId, shooter.id);
  const announced = new Promise<void>((resolve) => {
    const hook = Hooks.on("combatTurnChange", ({ id }, _prior, { turn }) => {
      if (id !== combat.id || turn !== 1) return;
      Hooks.off("combatTurnChange", hook);
      resolve();
    });
  });
  await combat.nextTurn();
  await announced;
  await idle();
  expectLoaded(stage, 0);
  if (!isOn("countAmmunition")) expectEqual("stream.firedIn", shooter.system.stream?.firedIn, roundName(combat, 1));
}

export async function fireVolley(stage: Stage): Promise<void> {
  const { attacker, target, shooter, gun } = stage;
  if (shooter.system.stream) await resultOf(api.stopStream(shooter));
  await gun.update({ system: { loaded: { value: ROUNDS } } });
  const before = stateOf(stage);
  const card = await land(api.volley({ attackers: [attacker], target }), api.takeHit);
  expectLoaded(stage, ROUNDS - 1);
  expectHits(stage, 1, before);
  await resultOf(api.undo(card));
  expectHits(stage, 0, before);
}
