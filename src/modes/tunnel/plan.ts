import { creatureAt, documentAt } from "../../data/lookup.ts";
import type { Line } from "../../data/messages.ts";
import { Refusal } from "../../i18n.ts";
import type { Job } from "../../writer/actions.ts";
import { cardIdFor } from "../../writer/cards.ts";
import type { Ledger } from "../../writer/ledger.ts";
import { isTunnel, type Tunnel } from "./model.ts";
import { roundKey, type Move, type Order } from "./requests.ts";
import { choose, drop, undecided, withdraw } from "./rules/choices.ts";
import type { Beat, Scene } from "./rules/dive.ts";
import { playRound } from "./rules/round.ts";
import { carryOut, lawfully, sceneOf, subjectFor } from "./scene.ts";

const TONES: Record<string, Line["tone"]> = {
  drowning: "harm",
  trapped: "harm",
  unconscious: "harm",
  breathless: "warn",
  dragged: "warn",
  "group.dragged": "warn",
  lose: "mind",
};

/** Lines that only matter until the round is played. */
const PASSING = ["tunnel.ready", "tunnel.withdrew"];

function handOver(ledger: Ledger, tunnel: Tunnel, { diver, object = "" }: Beat): void {
  const [item, survivor] = [tunnel.items.get(object), creatureAt(diver?.id ?? "")];
  if (item && survivor) ledger.moveItem(item, tunnel, survivor);
}

function tell(ledger: Ledger, tunnel: Tunnel, { kind, diver, object, values }: Beat): void {
  const item = object && { item: tunnel.items.get(object)?.name ?? "" };
  const tone = TONES[kind] ?? TONES[kind.replace(/\..*/, "")];
  const entry = { values: { ...values, ...item }, ...(diver && { subject: subjectFor(diver) }), ...(tone && { tone }) };
  ledger.note(`tunnel.${kind}`, entry);
}

/** Plays a request on a copy of the dive, and records the difference. */
async function plan(job: Job<Move | Order>, play: (scene: Scene, tunnel: Tunnel) => unknown): Promise<void> {
  const { payload, ledger, dice } = job;
  const tunnel = documentAt(payload.tunnel);
  if (!isTunnel(tunnel)) throw new Refusal("tunnel.gone");
  if (payload.turn !== tunnel.system.turn) throw new Refusal("tunnel.outOfTurn");
  const scene = sceneOf(tunnel, dice);
  await lawfully(() => play(scene, tunnel));

  // A round is undone whole and in order, or not at all: anything less could copy an object.
  ledger.strict = true;
  const card = cardIdFor(roundKey(payload));
  const { phase, round } = tunnel.system.dive;
  ledger.keep("tunnelMove", {
    tunnel: tunnel.uuid,
    name: tunnel.name,
    phase: scene.dive.phase === "setup" ? "setup" : phase,
    round,
  });
  ledger.set(tunnel, { "system.card": card });
  for (const [key, value] of Object.entries(scene.dive)) ledger.set(tunnel, { [`system.dive.${key}`]: value });
  if (scene.dive.phase !== phase || scene.dive.round !== round)
    ledger.set(tunnel, { "system.turn": ledger.receipt, "system.told": card });

  for (const beat of scene.beats) {
    tell(ledger, tunnel, beat);
    if (beat.kind === "kept") handOver(ledger, tunnel, beat);
  }
  // Keeping every state would grow a card by the square of its divers.
  ledger.squash();
  if (scene.dive.choices.length === 0)
    ledger.entries = ledger.entries.filter((entry) => entry.type || !PASSING.includes(entry.key));
}

/** Returns whether the move was a choice for the round. */
export function makeMove(scene: Scene, diver: string, { move, target, together }: Move): boolean {
  if (move === "drop") drop(scene, diver, target);
  else if (move === "withdraw") withdraw(scene, diver);
  else choose(scene, { diver, act: move, target, together });
  return move !== "drop" && move !== "withdraw";
}

/** The last diver to choose sets the round going. */
export function planMove(job: Job<Move>): Promise<void> {
  const diver = job.actor.uuid;
  return plan(
    job,
    (scene) => makeMove(scene, diver, job.payload) && undecided(scene.dive).length === 0 && playRound(scene),
  );
}

export const planOrder = (job: Job<Order>): Promise<void> =>
  plan(job, (scene, tunnel) => carryOut(scene, tunnel, job.payload));
