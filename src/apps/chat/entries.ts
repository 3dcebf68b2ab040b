import { isAnswered } from "../../actions/attack/threats.ts";
import { expose, questionsOn, resist } from "../../actions/items/powers.ts";
import { callKill } from "../../actions/undo.ts";
import { creatureAt } from "../../data/lookup.ts";
import type { Card, Entry, Line } from "../../data/messages.ts";
import { mayObserve, nameFor } from "../../data/naming.ts";
import { seesPhantomsOf } from "../../data/phantoms.ts";
import { t } from "../../i18n.ts";
import { NO_CHOICES } from "../../rules/dice/check.ts";
import type { Asked } from "../../rules/powers/cast.ts";
import { rollView } from "../dice.ts";
import { offered, type AddButton, type Button } from "./buttons.ts";
import { linesOf } from "./lines.ts";

export function wordsOf({ key, subject, values, terms = {} }: Line): string {
  const named = Object.fromEntries(Object.entries(terms).map(([name, term]) => [name, t(term)]));
  return t(`Entry.${key}`, { name: subject ? nameFor(subject) : "", ...values, ...named });
}

function resistButtons(card: Card, { subject, serial }: Asked, button: AddButton): Button[] {
  const actor = creatureAt(subject.uuid);
  if (!actor?.isOwner || isAnswered(card, actor.uuid, ["resist"])) return [];
  return [
    button("resist", t("Power.resistButton"), () => resist(card, actor, NO_CHOICES, serial), { style: "primary" }),
    button("giveIn", t("Power.giveIn"), () => resist(card, actor, null, serial)),
  ];
}

function buttonsAfter(card: Card, entry: Entry, button: AddButton): Button[] {
  if (card.system.outcome === "undone") return [];
  if (entry.type === "asked") return resistButtons(card, entry, button);
  const mayKill = entry.type === "wounded" && entry.atMercy && game.user.isGM;
  return offered(mayKill && button("kill", t("Attack.kill"), () => callKill(card, { serial: entry.serial })));
}

/** The context of templates/chat/entries.hbs: the lines that this viewer may read. */
export function entryRows(card: Card, entries: readonly Entry[], button: AddButton) {
  return entries.flatMap((entry) =>
    linesOf(entry)
      .filter(({ subject }) => seesPhantomsOf(subject?.phantomOf))
      .filter(({ secret, subject }) => !secret || (subject && mayObserve(subject.uuid)))
      .map((line, index, lines) => ({
        text: wordsOf(line),
        tone: line.tone ?? (line.secret || line.aside ? "aside" : ""),
        roll: line.roll && rollView(line.roll, line.roll.attribute),
        buttons: index === lines.length - 1 ? buttonsAfter(card, entry, button) : [],
      })),
  );
}

/** For the GM: a list of those whom a power would reach if they perceive it. */
export function sensesView(card: Card, button: AddButton) {
  const asked = questionsOn(card).filter(({ asks }) => asks === "sense");
  if (!game.user.isGM || asked.length === 0) return null;
  const apply = (_event: Event, element: HTMLElement) => {
    const ticked = element.closest(".card")?.querySelectorAll<HTMLInputElement>("input:checked") ?? [];
    return expose(
      card,
      [...ticked].map(({ value }) => value),
    );
  };
  return {
    subjects: asked.map(({ subject }) => subject),
    buttons: [button("expose", t("Card.apply"), apply, { style: "primary" })],
  };
}
