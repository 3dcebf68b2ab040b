import * as v from "valibot";
import type { Card } from "../../data/messages.ts";
import { blowAt, type Blow } from "../../rules/combat/attack-record.ts";
import { scopesCorrected, type Correction } from "../../rules/combat/correct.ts";
import { defineAction } from "../../writer/actions.ts";
import { revert } from "../../writer/revert.ts";
import { BodyPart, Whole } from "../schemas.ts";
import { answerBlow, answerBlows, blowsOn } from "./blows.ts";

const requestConfirmation = defineAction({
  kind: "confirm",
  gmOnly: true,
  amends: true,
  payload: v.object({ victim: v.optional(v.string()) }),
  plan(job) {
    const { victim } = job.payload;
    return victim ? answerBlow(job, victim, { type: "confirm" }) : answerBlows(job, unconfirmed, { type: "confirm" });
  },
});

export const unconfirmed = (blows: Blow[]): Blow[] => blows.filter(({ victim }) => victim.awaits === "confirmation");

/** Applies the hit with that key, or calls an initial attack a hit. With no key, it applies all that wait for it. */
export const confirmHit = (card: Card, victim?: string) => requestConfirmation(victim ? { victim } : {}, { card });

const requestCorrection = defineAction({
  kind: "correct",
  gmOnly: true,
  amends: true,
  payload: v.object({ victim: v.string(), hit: v.boolean(), part: BodyPart, damage: v.nullable(Whole) }),
  plan(job) {
    const { victim, ...correction } = job.payload;
    for (const scope of scopesCorrected(blowAt(blowsOn(job.card), victim).victim, correction))
      revert(job.ledger, scope);
    return answerBlow(job, victim, { type: "correct", ...correction });
  },
});

export const correct = (card: Card, victim: string, correction: Correction) =>
  requestCorrection({ victim, ...correction }, { card });
