import * as v from "valibot";
import type { CreatureActor } from "../../data/guards.ts";
import { LIMITS } from "../../rules/basics.ts";
import { wholeBetween } from "../../rules/whole.ts";
import { defineAction } from "../../writer/actions.ts";
import { act } from "../play.ts";

const requestChange = defineAction({
  kind: "adrenaline",
  payload: v.object({ amount: wholeBetween(-LIMITS.amount, LIMITS.amount) }),
  plan: (job) => act(job, { type: "impact", impact: { type: "adrenaline", ...job.payload } }),
});

/** A negative amount is a loss. */
export const changeAdrenaline = (actor: CreatureActor, amount: number) => requestChange({ amount }, { actor });
