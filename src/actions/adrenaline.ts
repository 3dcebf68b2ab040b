import type { Patient } from "./ailments.ts";
import { about } from "./needs.ts";

/** A gain may take adrenaline past its base. */
export function gainAdrenaline({ ledger, actor, subject = about(actor) }: Omit<Patient, "cup">, amount: number): void {
  ledger.adrenaline(actor).value += amount;
  ledger.note("adrenalineGained", { subject, values: { amount } });
}
