import * as v from "valibot";
import type { CreatureActor } from "../../data/guards.ts";
import { HORROR, PSYCHOSIS } from "../../rules/creature/sanity.ts";
import { rollModifiers, type RollKind } from "../../rules/dice/check.ts";
import { rollPool } from "../../rules/dice/rolling.ts";
import { defineAction } from "../../writer/actions.ts";
import { act } from "../play.ts";
import { Nothing, Whole } from "../schemas.ts";

const requestChange = defineAction({
  kind: "sanity",
  payload: v.object({ amount: Whole, gain: v.boolean() }),
  plan(job) {
    const { amount, gain } = job.payload;
    return act(job, { type: "impact", impact: { type: "sanity", amount: gain ? amount : 0 - amount } });
  },
});

export const loseSanity = (actor: CreatureActor, amount: number) => requestChange({ amount, gain: false }, { actor });
export const regainSanity = (actor: CreatureActor, amount: number) => requestChange({ amount, gain: true }, { actor });

export const rollWillpower = ({ system }: CreatureActor, kind: RollKind) =>
  rollPool(rollModifiers(system.roller, kind), "willpower");

const requestHorror = defineAction({
  kind: "horror",
  payload: v.object({ cost: Whole }),
  plan: (job) => act(job, { type: "horror", ...job.payload }),
});

export const faceHorror = (actor: CreatureActor, cost: number) =>
  requestHorror({ cost }, { actor, roll: rollWillpower(actor, HORROR) });

const requestPsychosis = defineAction({
  kind: "psychosis",
  payload: Nothing,
  plan: (job) => act(job, { type: "psychosis" }),
});

export const psychosisCheck = (actor: CreatureActor) =>
  requestPsychosis({}, { actor, roll: rollWillpower(actor, PSYCHOSIS) });
