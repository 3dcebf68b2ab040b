import type { CreatureActor } from "../data/guards.ts";
import type { Subject } from "../data/subject.ts";
import { ailmentChanges, ailmentsOf, FEARS, type Ailment } from "../rules/creature/sanity.ts";
import type { Dice } from "../writer/dice.ts";
import type { Ledger } from "../writer/ledger.ts";
import { about } from "./needs.ts";

/** One creature that a plan is acting on. */
export interface Patient {
  ledger: Ledger;
  cup: Dice;
  actor: CreatureActor;
  subject?: Subject;
}

const FEAR = "system.fear.name";

/** Says which ailments came and went. A fear is rolled the first time that one is needed, and kept. */
export async function announce(
  { ledger, cup, actor, subject = about(actor) }: Patient,
  changes: { arrived: Ailment[]; lifted: Ailment[] },
) {
  for (const ailment of changes.lifted)
    ledger.note("lifted", { subject, terms: { ailment: `Ailment.${ailment}` }, tone: "mind" });
  const fearful = ailmentsOf(ledger.gauge(actor, "sanity")).includes("fear");
  const unnamed = fearful && !ledger.read(actor, FEAR);
  if (unnamed) ledger.set(actor, { [FEAR]: FEARS[(await cup.ownDie(FEARS.length)) - 1] });

  for (const ailment of new Set<Ailment>([...(unnamed ? ["fear" as const] : []), ...changes.arrived])) {
    const fear = String(ledger.read(actor, FEAR));
    const named = FEARS.some((key) => key === fear) ? { terms: { fear: `Fear.${fear}` } } : { values: { fear } };
    ledger.note(`arrived.${ailment}`, { subject, tone: "mind", ...named });
  }
}

/** Runs something that may change a creature's Sanity, and follows it with the ailments that it brings or lifts. */
export async function watchingSanity<Result>(patient: Patient, change: () => Result): Promise<Result> {
  const sanity = patient.ledger.gauge(patient.actor, "sanity");
  const before = { ...sanity };
  const result = change();
  if (sanity.value !== before.value) await announce(patient, ailmentChanges(before, sanity));
  return result;
}
