import * as v from "valibot";
import type { CreatureActor } from "../data/guards.ts";
import { Refusal } from "../i18n.ts";
import { drain, restore } from "../rules/basics.ts";
import { rollModifiers, succeeds, type RollKind } from "../rules/dice/check.ts";
import { poolFormula, poolOf } from "../rules/dice/pool.ts";
import {
  HORROR,
  horrorLoss,
  PSYCHOSIS,
  PSYCHOSIS_DAMAGE,
  PSYCHOSIS_DIE,
  psychosisStirs,
} from "../rules/creature/sanity.ts";
import { houseNumbers } from "../settings.ts";
import { defineAction } from "../writer/actions.ts";
import type { Dice } from "../writer/dice.ts";
import { watchingSanity, type Patient } from "./ailments.ts";
import { inflictCranial } from "./harm.ts";
import { about } from "./needs.ts";
import { Amount, Nothing } from "./schemas.ts";

function sanityNews(change: number, amount: number): string {
  if (change === 0) return "sanityKept";
  if (amount === 0) return change > 0 ? "sanityAtMost" : "sanityAtZero";
  return change > 0 ? "sanityGained" : "sanityLost";
}

/** A negative change is a loss. */
export async function changeSanity(patient: Patient, change: number): Promise<void> {
  const { ledger, actor, subject = about(actor) } = patient;
  await watchingSanity(patient, () => {
    const sanity = ledger.gauge(actor, "sanity");
    if (sanity.max === 0) return ledger.note("mindless", { subject, secret: true });
    const amount = change > 0 ? restore(sanity, change) : drain(sanity, -change);
    ledger.note(sanityNews(change, amount), { subject, values: { amount }, tone: "mind" });
    ledger.note("sanityLeft", { subject, values: { ...sanity }, secret: true });
  });
}

const rollWillpower = (cup: Dice, actor: CreatureActor, kind: RollKind) =>
  cup.pool("willpower", rollModifiers(actor.system.roller, kind));

async function resist({ ledger, cup, actor }: Patient, kind: RollKind, targetNumber: number): Promise<boolean> {
  const { modifiers, faces, total } = await rollWillpower(cup, actor, kind);
  const resisted = succeeds(total, targetNumber);
  const values = { formula: poolFormula(poolOf(modifiers)), faces: faces.join(" "), total, targetNumber };
  ledger.note(resisted ? "resisted" : "succumbed", { subject: about(actor), values, modifiers });
  return resisted;
}

async function fightPsychosis(patient: Patient): Promise<void> {
  if (!(await resist(patient, PSYCHOSIS, houseNumbers().psychosisNumber)))
    await inflictCranial(patient, PSYCHOSIS_DAMAGE);
}

/** At the start of a psychotic's turn: a check on a 1 on a d6, or for certain while their fear is present. */
export async function psychoticTurn(patient: Patient): Promise<void> {
  const { ledger, cup, actor } = patient;
  const face = actor.system.fear.present ? null : await cup.ownDie(PSYCHOSIS_DIE);
  const stirs = face === null || psychosisStirs(face);
  const key = face === null ? "psychosisFear" : stirs ? "psychosisStirs" : "psychosisQuiet";
  ledger.note(key, { subject: about(actor), values: { face: face ?? 0 }, tone: "mind" });
  if (stirs) await fightPsychosis(patient);
}

const requestChange = defineAction({
  kind: "sanity",
  payload: v.object({ amount: Amount, gain: v.boolean() }),
  plan: (job) => changeSanity(job, job.payload.gain ? job.payload.amount : -job.payload.amount),
});

export const loseSanity = (actor: CreatureActor, amount: number) => requestChange({ amount, gain: false }, { actor });
export const regainSanity = (actor: CreatureActor, amount: number) => requestChange({ amount, gain: true }, { actor });

const requestHorror = defineAction({
  kind: "horror",
  payload: v.object({ cost: Amount }),
  async plan(job) {
    const resisted = await resist(job, HORROR, houseNumbers().horrorNumber);
    await changeSanity(job, -horrorLoss(job.payload.cost, resisted));
  },
});

export function faceHorror(actor: CreatureActor, cost: number) {
  return requestHorror({ cost }, { actor, roll: (cup) => rollWillpower(cup, actor, HORROR) });
}

const requestPsychosis = defineAction({
  kind: "psychosis",
  payload: Nothing,
  async plan(job) {
    if (!job.actor.system.ailments.includes("psychosis")) throw new Refusal("notPsychotic");
    await fightPsychosis(job);
  },
});

export function psychosisCheck(actor: CreatureActor) {
  return requestPsychosis({}, { actor, roll: (cup) => rollWillpower(cup, actor, PSYCHOSIS) });
}
