import * as v from "valibot";
import { mayObserve, nameFor } from "../../../data/naming.ts";
import { Subject } from "../../../data/subject.ts";
import { listOf, t } from "../../../i18n.ts";
import { blowsIn, isWaiting, type Attack, type Victim } from "../../../rules/combat/attack-record.ts";
import { attackerScope, type Volley } from "../../../rules/combat/volley.ts";
import { entriesView, type Drawing } from "../entries.ts";
import type { Fold } from "../folds.ts";
import { gistOf } from "../gist.ts";
import { defineCard } from "../kinds.ts";
import { render } from "../render.ts";
import { answersTogether } from "./attack-together.ts";
import { blowHeading } from "./attack-victim.ts";
import { attackView, hasOffers, shownBlows, StoredAttack } from "./attack.ts";

declare global {
  interface TerminalsCards {
    volley: Volley;
  }
}

const StoredVolley = v.object({
  target: Subject,
  attacks: v.array(StoredAttack),
  idle: v.array(
    v.object({ subject: Subject, key: v.string(), values: v.record(v.string(), v.union([v.string(), v.number()])) }),
  ),
});

function attackerFold(drawing: Drawing, attack: Attack, slot: number, together: Victim[]): Fold {
  const { card, fold } = drawing;
  const blows = shownBlows(attack).map((blow) => blowHeading(card, blow, together));
  const area = {
    gist: t("Volley.caught", { count: blows.length }),
    why: t("Why.gist"),
    harmed: blows.some(({ harmed }) => harmed),
    open: blows.some(({ open }) => open),
  };
  const draw = () => {
    const own = card.system.entries.filter(({ scope }) => scope === attackerScope(slot));
    return render("chat/attack", {
      ...attackView(drawing, attack, together),
      ...entriesView(drawing, own, attack.attacker.uuid),
    });
  };
  const heading = { name: nameFor(attack.attacker), ...(blows.length === 1 ? blows[0] : area) };
  return fold(attackerScope(slot), heading, draw);
}

/** One line for each reason. It would give away an empty gun, so it is for those who may see their sheets. */
function idleLines({ idle }: Volley): string[] {
  const names = new Map<string, string[]>();
  for (const { subject, key, values } of idle.filter((one) => mayObserve(one.subject.uuid))) {
    const reason = t(`Refusal.${key}`, values);
    names.set(reason, [...(names.get(reason) ?? []), nameFor(subject)]);
  }
  return Array.from(names, ([reason, all]) => t("Volley.idle", { names: listOf(all), reason }));
}

defineCard("volley", {
  facts: StoredVolley,
  waits: ({ attacks }) => attacks.some(isWaiting),
  template: "chat/volley",
  shows: ({ scope }) => scope !== "",
  fleeting: ({ attacks }) => attacks.some(hasOffers),
  view(volley, card, button, fold) {
    const { target, attacks } = volley;
    const drawing = { card, button, fold };
    const together = answersTogether(drawing, blowsIn(attacks));
    const answered = together.flatMap(({ victims }) => victims);
    const onTarget = attacks.flatMap(shownBlows).filter(({ victim }) => victim.subject.uuid === target.uuid);
    const hits = onTarget.filter(({ victim }) => victim.outcome !== "miss").length;
    const total = onTarget.length > 0 && gistOf(card.system.entries, target.uuid);
    return {
      tally: t("Volley.tally", { name: nameFor(target), count: attacks.length, hits }),
      total: total && t("Volley.total", { total }),
      together,
      folds: attacks.map((attack, slot) => attackerFold(drawing, attack, slot, answered)),
      idle: idleLines(volley),
    };
  },
});
