import { takeHit } from "../../../actions/attack/responses.ts";
import { confirmHit, unconfirmed } from "../../../actions/attack/correct.ts";
import { awaitsDodge } from "../../../actions/attack/threats.ts";
import { creatureAt } from "../../../data/lookup.ts";
import { nameFor } from "../../../data/naming.ts";
import { t } from "../../../i18n.ts";
import type { Blow, Victim } from "../../../rules/combat/attack-record.ts";
import { promptDodge } from "../../dialogs/dodge.ts";
import { offered, type Button } from "../buttons.ts";
import type { Drawing } from "../entries.ts";

/** One answer to several hits. */
export interface Together {
  text: string;
  victims: Victim[];
  buttons: Button[];
}

function dodgesOf({ card, button }: Drawing, victims: Victim[]): Together[] {
  const [first] = victims;
  const actor = first && victims.length > 1 && creatureAt(first.subject.uuid);
  if (!actor || !actor.isOwner) return [];
  const dodging = ({ shiftKey }: MouseEvent) => promptDodge(card, actor, { fast: !shiftKey });
  const buttons = offered(
    actor.system.canDodge && button("dodgeAll", t("Volley.dodgeAll"), dodging, { style: "primary" }),
    button("takeAll", t("Volley.takeAll"), () => takeHit(card, actor)),
  );
  return [{ text: t("Volley.waiting", { count: victims.length, name: nameFor(first.subject) }), victims, buttons }];
}

function confirmations({ card, button }: Drawing, blows: Blow[]): Together[] {
  const victims = unconfirmed(blows).map(({ victim }) => victim);
  if (!game.user.isGM || victims.length < 2) return [];
  const buttons = [button("confirmAll", t("Volley.applyAll"), () => confirmHit(card), { style: "primary" })];
  return [{ text: t("Volley.unconfirmed", { count: victims.length }), victims, buttons }];
}

/** What this viewer can answer with one click. */
export function answersTogether(drawing: Drawing, blows: Blow[]): Together[] {
  if (drawing.card.system.outcome !== "waiting") return [];
  const waiting = blows.map(({ victim }) => victim).filter((victim) => awaitsDodge(drawing.card, victim));
  const defenders = [...new Set(waiting.map(({ subject }) => subject.uuid))];
  return [
    ...defenders.flatMap((uuid) =>
      dodgesOf(
        drawing,
        waiting.filter(({ subject }) => subject.uuid === uuid),
      ),
    ),
    ...confirmations(drawing, blows),
  ];
}
