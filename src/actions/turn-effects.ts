import { isCreature, type CreatureActor } from "../data/guards.ts";
import { documentAt, whisperIf } from "../data/lookup.ts";
import { cardAt } from "../data/messages.ts";
import { cardIdFor, issue } from "../writer/cards.ts";
import { enqueue } from "../writer/queue.ts";
import { planAttack } from "./attack/attack.ts";
import { nextInStream, streamFault } from "./attack/stream.ts";
import { endStream } from "./harm.ts";
import { about } from "./needs.ts";
import { psychoticTurn } from "./sanity.ts";

interface Turn {
  combat: Combat.Implementation;
  round: number;
  combatant: Combatant.Implementation | null | undefined;
}

/** Each effect is keyed by combat, round and combatant, so stepping back and forth does not repeat it. */
function during(
  { combat, round, combatant }: Turn,
  effect: (actor: CreatureActor, key: string, whisper: string[]) => Promise<void>,
): void {
  enqueue(async () => {
    const actor: unknown = combatant?.actor;
    const whisper = whisperIf(combatant?.hidden);
    if (round > 0 && isCreature(actor)) await effect(actor, `${combat.id} ${round} ${combatant?.id}`, whisper);
  });
}

function endIfBroken(actor: CreatureActor, whisper: string[] = []): Promise<void> {
  return issue(foundry.utils.randomID(), { kind: "stopStream", actor, whisper }, (ledger) => {
    const fault = actor.system.stream && streamFault(actor);
    if (fault) endStream({ ledger, actor }, fault);
  });
}

/** A later round counts too, for a GM who has stepped back past it. */
function hasFired(actor: CreatureActor, { combat, round }: Turn): boolean {
  const [id, firedRound] = actor.system.stream?.firedIn.split(" ") ?? [];
  return id === combat.id && Number(firedRound) >= round;
}

function startTurn(turn: Turn): void {
  during(turn, async (actor, key, whisper) => {
    if (!actor.system.down && actor.system.ailments.includes("psychosis")) {
      await issue(`psychosis ${key}`, { kind: "psychosis", actor, whisper }, (ledger, cup) =>
        psychoticTurn({ ledger, cup, actor }),
      );
    }
    await endIfBroken(actor, whisper);
    if (!actor.system.stream || hasFired(actor, turn)) return;
    await issue(`stream ${key}`, { kind: "streamOffer", actor, whisper }, (ledger) => {
      ledger.facts = { round: `${turn.combat.id} ${turn.round}` };
      ledger.note("streamRunning", { subject: about(actor) });
    });
  });
}

/** Stopping takes an action, so a stream that was left alone fires by itself. */
function endTurn(turn: Turn): void {
  during(turn, async (actor, key, whisper) => {
    const fired = () => cardAt(cardIdFor(`fire ${key}`));
    await endIfBroken(actor, whisper);
    if (!actor.system.stream || hasFired(actor, turn) || fired()) return;
    const order = nextInStream(actor);
    if (!Hooks.call("terminals.preAttack", actor, order)) return;
    await issue(`fire ${key}`, { kind: "attack", actor, whisper }, (ledger, cup) => {
      ledger.note("streamUnattended", { subject: about(actor) });
      return planAttack({ ledger, cup, actor }, order, `${turn.combat.id} ${turn.round}`);
    });
    const card = fired();
    if (card) Hooks.callAll("terminals.attack", actor, card);
  });
}

function endStreams(combat: Combat.Implementation): void {
  for (const combatant of combat.combatants) {
    during({ combat, round: combat.round, combatant }, (actor, key, whisper) =>
      issue(`end ${key}`, { kind: "stopStream", actor, whisper }, (ledger) =>
        endStream({ ledger, actor }, "combatOver"),
      ),
    );
  }
}

export function registerTurnEffects(): void {
  const currentTurn = (combat: Combat.Implementation): Turn => ({
    combat,
    round: combat.round,
    combatant: combat.combatant,
  });
  Hooks.on("combatTurnChange", (combat, prior, current) => {
    const [from, to] = [prior.round ?? 0, current.round ?? 0];
    const forward = to > from || (to === from && (current.turn ?? 0) > (prior.turn ?? 0));
    if (!forward || (to === from && prior.combatantId === current.combatantId)) return;
    endTurn({ combat, round: from, combatant: combat.combatants.get(prior.combatantId ?? "") });
    startTurn(currentTurn(combat));
  });
  Hooks.on("deleteCombat", endStreams);
  Hooks.on("deleteItem", (item) => {
    const actor: unknown = item.parent;
    if (isCreature(actor) && actor.system.stream && !documentAt(actor.system.stream.weapon))
      enqueue(() => endIfBroken(actor));
  });
  // A turn may have begun while no GM was there.
  Hooks.on("terminals.writerReady", () => game.combats.forEach((combat) => startTurn(currentTurn(combat))));
}
