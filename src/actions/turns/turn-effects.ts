import { isCreature, type CreatureActor } from "../../data/guards.ts";
import { documentAt, tokenAt, whisperIf } from "../../data/lookup.ts";
import { subjectOf } from "../../data/subject.ts";
import { actsWith } from "../../documents/combat.ts";
import type { Result } from "../../rules/combat/resolve.ts";
import { issue } from "../../writer/cards.ts";
import { enqueue, holdClaim } from "../../writer/queue.ts";
import { announceAttack } from "../attack/announce.ts";
import { AttackOrder } from "../attack/order.ts";
import { nextInStream } from "../attack/stream.ts";
import { act, play, type Acting } from "../play.ts";
import { endBrokenStream, type Standing } from "./loose-ends.ts";
import { isOrphan, roundName } from "./turn.ts";

interface Turn {
  combat: Combat.Implementation;
  round: number;
  combatant: Combatant.Implementation | null | undefined;
}

/** One creature's turn, as a queued job sees it. */
interface Taking extends Standing {
  whisper: string[];
  combatant: Combatant.Implementation;
  round: number;
  /** Names the combat, the round and the combatant. */
  key: string;
}

function during({ combat, round, combatant }: Turn, effect: (taking: Taking) => Promise<void>): void {
  enqueue(async () => {
    const actor: unknown = combatant?.actor;
    if (!combatant || round === 0 || isOrphan(combatant) || !isCreature(actor)) return;
    const [token, whisper] = [combatant.token ?? null, whisperIf(combatant.hidden)];
    await effect({ actor, token, whisper, combatant, round, key: `${roundName(combat, round)} ${combatant.id}` });
  });
}

/** The combatant remembers the last round in which each end of its turn was seen to, so that nothing repeats it. */
async function once(edge: "began" | "ended", taking: Taking, key: string, plan: (job: Acting) => Promise<unknown>) {
  const { actor, token, whisper, combatant, round } = taking;
  if ((combatant.getFlag("terminals", edge) ?? 0) >= round) return null;
  const card = await issue(key, { kind: "turn", actor, token, whisper }, (ledger, dice) => {
    ledger.put(combatant, { [`flags.terminals.${edge}`]: round });
    return plan({ ledger, dice, actor, token });
  });
  await holdClaim();
  const isFighting = () => documentAt(combatant.uuid) !== null;
  if (!card && isFighting())
    await combatant.setFlag("terminals", edge, round).catch((error: unknown) => {
      // The GM may have ended the combat while the write was on its way.
      if (isFighting()) throw error;
    });
  return { card };
}

/** A later round counts too, for a GM who has stepped back past it. */
function hasStillToFire({ system: { stream } }: CreatureActor, { combat, round }: Turn): boolean {
  const [id, firedRound] = stream?.firedIn.split(" ") ?? [];
  return stream !== null && !(id === combat.id && Number(firedRound) >= round);
}

function startTurn(turn: Turn): void {
  during(turn, async (taking) => {
    const { actor, token, whisper, key } = taking;
    if (!(await once("began", taking, `psychosis ${key}`, (job) => act(job, { type: "turnStart" })))) return;
    await endBrokenStream(taking);
    if (!hasStillToFire(actor, turn)) return;
    await issue(`stream ${key}`, { kind: "streamOffer", actor, token, whisper }, (ledger) => {
      ledger.keep("streamOffer", { round: roundName(turn.combat, turn.round) });
      ledger.note("streamRunning", { subject: subjectOf(actor, token) });
    });
  });
}

/** Stopping takes an action, so a stream that was left alone fires by itself. */
function fireOn(job: Acting, turn: Turn, order: AttackOrder): Promise<Result> {
  job.ledger.note("streamUnattended", { subject: subjectOf(job.actor, job.token) });
  return play(job, (stage) => {
    const who = stage.enter(job.actor, tokenAt(order.token));
    // The tracker has already moved on.
    who.turn = { round: roundName(turn.combat, turn.round), own: true };
    return { type: "attack", who, aim: order };
  });
}

function endTurn(turn: Turn): void {
  during(turn, async (taking) => {
    const { actor, token, key } = taking;
    await endBrokenStream(taking);
    const order = hasStillToFire(actor, turn) ? nextInStream(actor, token) : null;
    const ended = await once("ended", taking, `fire ${key}`, async (job) => {
      if (order && Hooks.call("terminals.preAttack", actor, order)) await fireOn(job, turn, order);
      await act(job, { type: "turnEnd" });
    });
    if (order && ended?.card?.system.kind === "attack") announceAttack(actor, ended.card, order);
  });
}

/** A combatant's turn, and those of the copies who share it. */
const turnsWith = (combat: Combat.Implementation, round: number, current: Turn["combatant"]): Turn[] =>
  combat.turns
    .filter((one) => one === current || (actsWith(one, current) && !one.isDefeated))
    .map((combatant) => ({ combat, round, combatant }));

const startTurns = (combat: Combat.Implementation): void =>
  turnsWith(combat, combat.round, combat.combatant).forEach(startTurn);

export function registerTurnEffects(): void {
  Hooks.on("combatTurnChange", (combat, prior, current) => {
    const [from, to] = [prior.round ?? 0, current.round ?? 0];
    // By where each combatant now stands, since adding or removing one shifts the turn's index.
    const placeOf = (id: string | null) => combat.turns.findIndex((combatant) => combatant.id === id);
    if (to < from || (to === from && placeOf(current.combatantId) <= placeOf(prior.combatantId))) return;
    const ending = combat.combatants.get(prior.combatantId ?? "");
    if (ending && to === from && actsWith(ending, combat.combatant)) return;
    turnsWith(combat, from, ending).forEach(endTurn);
    startTurns(combat);
  });
  // A turn may have begun while no GM was there.
  Hooks.on("terminals.writerReady", () => game.combats.forEach(startTurns));
}
