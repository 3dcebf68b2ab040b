import * as v from "valibot";
import type { CreatureActor } from "../../data/guards.ts";
import { defineAction } from "../../writer/actions.ts";
import { act } from "../play.ts";
import { Words } from "../schemas.ts";

const requestOther = defineAction({
  kind: "other",
  payload: v.object({ text: Words }),
  plan: (job) => act(job, { type: "other", ...job.payload }),
});

/** Spends the turn's action on something that the rules do not cover, such as a door. */
export const otherAction = (actor: CreatureActor, text: string) => requestOther({ text }, { actor });
