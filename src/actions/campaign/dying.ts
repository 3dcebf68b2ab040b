import * as v from "valibot";
import type { CreatureActor } from "../../data/guards.ts";
import { subjectOf } from "../../data/subject.ts";
import { defineAction } from "../../writer/actions.ts";
import { act } from "../play.ts";

const requestSteadying = defineAction({
  kind: "steady",
  payload: v.object({ patient: v.string() }),
  plan(job) {
    job.ledger.note("tends", { subject: subjectOf(job.actor) });
    return act(job, { type: "steady", ...job.payload });
  },
});

export const steady = (actor: CreatureActor, patient: CreatureActor) =>
  requestSteadying({ patient: patient.uuid }, { actor });
