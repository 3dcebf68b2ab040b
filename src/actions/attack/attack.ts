import type { Stream } from "../../data/creature.ts";
import { isItem, type CreatureActor } from "../../data/guards.ts";
import { subjectOf } from "../../data/subject.ts";
import { Refusal } from "../../i18n.ts";
import { discharge } from "../../rules/creature/ammunition.ts";
import { outcomeOf } from "../../rules/combat/weapon.ts";
import { defineAction, parse } from "../../writer/actions.ts";
import type { Patient } from "../ailments.ts";
import { endStream } from "../harm.ts";
import { roundKey, spendAction } from "../turn.ts";
import { mustBeLegal, prepare, type Prepared } from "./aim.ts";
import { rollAttack, rollLocation } from "./dice.ts";
import type { AttackFacts, Victim } from "./facts.ts";
import { AttackOrder } from "./order.ts";
import { redeemOffer } from "./parting.ts";
import { conclude, threaten } from "./resolve.ts";
import { type Caught, isLost, whoIsCaught } from "./victims.ts";

const FIST = "systems/terminals/assets/icons/fist.svg";

/** Firing on at the same aim is free. Anything else starts or redirects, which is an action. */
function keepsAim(stream: Stream | null, { target, point }: AttackOrder): boolean {
  return stream !== null && stream.target === target && stream.point?.x === point?.x && stream.point?.y === point?.y;
}

function spend(
  { ledger, actor }: Patient,
  order: AttackOrder,
  prepared: Prepared,
  chain: number | null,
  round: string,
) {
  const { item, weapon, token } = prepared;
  const subject = subjectOf(actor, token);
  const { stream, impairments } = actor.system;
  // Turning the stream back on one who has fallen or hidden is a redirection.
  const free = keepsAim(stream, order) && (order.continues || !isLost(prepared));
  ledger.adrenaline(actor).value -= prepared.choices.adrenaline;
  if (impairments.grip && item?.system.size === "heavy") ledger.note("ruinedGrip", { tone: "warn" });
  if (order.offer) redeemOffer(ledger, actor, order);
  else if (!free) spendAction(ledger, actor);
  else if (round && stream?.firedIn === round) ledger.note("firedTwice", { tone: "warn" });
  if (!item || weapon.kind !== "firearm") return { rounds: 0, bullets: 1 };

  const fired = discharge(weapon, order.trigger, chain);
  const loaded = ledger.gauge(item, "loaded");
  loaded.value -= fired.rounds;
  ledger.note("loaded", { subject, values: { ...loaded }, secret: true });
  if (order.trigger === "stream") {
    const { weapon, target, point, distance, part, cover, dark } = order;
    const running: Stream = { weapon, target, point, distance, part, cover, dark, firedIn: round };
    ledger.set(actor, { "system.stream": running });
    if (loaded.value === 0) endStream({ ledger, actor }, "dry");
  }
  return fired;
}

function newVictim({ actor, token, profile }: Caught, order: AttackOrder, total: number): Victim {
  const rolled = profile.delivery === "blast" ? "random" : outcomeOf(profile, total);
  return {
    subject: subjectOf(actor, token),
    token: token?.uuid ?? "",
    unseen: Boolean(token?.hidden),
    profile,
    outcome: order.initial ? "chosen" : rolled,
    part: order.part,
    location: [],
    awaits: order.initial ? "verdict" : "nothing",
    acid: [],
    dodge: null,
    steppedFrom: null,
    steppedIn: "",
    override: null,
    corrected: false,
    atMercy: false,
  };
}

export async function planAttack(shooter: Patient, order: AttackOrder, round = roundKey(shooter.actor)): Promise<void> {
  const { ledger, cup, actor } = shooter;
  const prepared = prepare(actor, order);
  mustBeLegal(actor, order, prepared);
  if (order.continues && !keepsAim(actor.system.stream, order)) throw new Refusal("noStream");
  if (order.continues && round && actor.system.stream?.firedIn === round) throw new Refusal("alreadyFired");

  const { item, profile, token, target, rulings } = prepared;
  if (prepared.assumesFeet) ledger.note("assumedFeet", { tone: "warn" });
  const { location, ...dice } = await rollAttack(cup, order, prepared);
  const { origin, caught } = whoIsCaught(order, prepared, dice.scatter);
  const facts: AttackFacts = {
    attacker: subjectOf(actor, token),
    token: token?.uuid ?? "",
    weapon: {
      name: item?.name ?? "",
      img: item?.img ?? FIST,
      killAdrenaline: isItem(item, "melee") ? item.system.killAdrenaline : 0,
    },
    trigger: order.trigger,
    distance: order.distance,
    typed: order.typed,
    initial: order.initial,
    counting: rulings.counting,
    profile,
    ...dice,
    ...spend(shooter, order, prepared, dice.chain, round),
    origin: origin && { x: origin.x, y: origin.y },
    victims: [],
  };

  for (const entry of caught) {
    const victim = newVictim(entry, order, dice.roll.total);
    facts.victims.push(victim);
    const own = entry.actor.uuid === target?.uuid ? location : null;
    if (victim.outcome === "random") Object.assign(victim, own ?? (await rollLocation(cup, entry.actor)));
    if (victim.outcome !== "miss" && !order.initial) await threaten({ ledger, cup, facts, victim });
  }
  conclude(ledger, facts);
}

const requestAttack = defineAction({
  kind: "attack",
  payload: AttackOrder,
  plan: (job) => planAttack(job, job.payload),
});

export async function attack(actor: CreatureActor, input: AttackOrder) {
  const order = parse(AttackOrder, input);
  if (!Hooks.call("terminals.preAttack", actor, order)) throw new Refusal("cancelled");
  const prepared = prepare(actor, order);
  mustBeLegal(actor, order, prepared);
  const request = await requestAttack(order, {
    actor,
    token: prepared.token,
    roll: (cup) => rollAttack(cup, order, prepared),
  });
  Hooks.callAll("terminals.attack", actor, request);
  return request;
}
