import { isAnswered } from "../../actions/attack/threats.ts";
import { expose, questionsOn, resist } from "../../actions/items/powers.ts";
import { callKill } from "../../actions/undo.ts";
import { creatureAt } from "../../data/lookup.ts";
import type { Card, Entry, Line } from "../../data/messages.ts";
import { mayObserve, nameFor } from "../../data/naming.ts";
import { seesPhantomsOf } from "../../data/phantoms.ts";
import type { Subject } from "../../data/subject.ts";
import { t } from "../../i18n.ts";
import type { Asked } from "../../rules/powers/cast.ts";
import { conditionButtons } from "../conditions/ways-out.ts";
import { promptResistance } from "../dialogs/resist.ts";
import { mortalButtons } from "../campaign/dying.ts";
import { rollView } from "../dice.ts";
import { offered, type AddButton, type Button } from "./buttons.ts";
import { MANY, type AddFold, type Fold } from "./folds.ts";
import { gistOf } from "./gist.ts";
import { linesOf } from "./lines.ts";
import { render } from "./render.ts";

/** A card, and what adds the buttons and the folds of one drawing of it. */
export interface Drawing {
  card: Card;
  button: AddButton;
  fold: AddFold;
}

export function wordsOf({ key, subject, values, terms = {} }: Line, group = "Entry"): string {
  const named = Object.fromEntries(Object.entries(terms).map(([name, term]) => [name, t(term)]));
  return t(`${group}.${key}`, { name: subject ? nameFor(subject) : "", ...values, ...named });
}

/** Where a line's numbers came from. */
const whyOf = (line: Line): string =>
  game.i18n.has(`TERMINALS.Why.Entry.${line.key}`) ? wordsOf(line, "Why.Entry") : "";

/** A GM owns everyone, but a character's answer is theirs to give only while its players are away. */
export function isMineToAnswer(uuid: string): boolean {
  const actor = creatureAt(uuid);
  if (!actor || !game.user.isGM) return Boolean(actor?.isOwner);
  return !game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
}

/** This viewer's own come first, where a long list does not hide them. For a GM, that is the players'. */
export function ownFirst<Row>(rows: readonly Row[], uuidOf: (row: Row) => string): Row[] {
  const rank = (row: Row) => {
    const actor = creatureAt(uuidOf(row));
    return Number(Boolean(actor?.isOwner && actor.hasPlayerOwner));
  };
  return rows.toSorted((a, b) => rank(b) - rank(a));
}

function resistButtons(card: Card, asked: Asked, button: AddButton): Button[] {
  const { subject, serial } = asked;
  const actor = creatureAt(subject.uuid);
  if (!actor?.isOwner || isAnswered(card, actor.uuid, ["resist"])) return [];
  return [
    button(
      "resist",
      t("Power.resistButton"),
      ({ shiftKey }) => promptResistance(card, actor, asked, { fast: !shiftKey }),
      { style: "primary" },
    ),
    button("giveIn", t("Power.giveIn"), () => resist(card, actor, null, serial)),
  ];
}

export const isAboutCondition = (entry: Entry) => entry.type === "conditionGained" || entry.type === "conditionLasts";

function buttonsAfter(card: Card, entry: Entry, button: AddButton): Button[] {
  if (card.system.outcome === "undone") return [];
  if (entry.type === "asked") return resistButtons(card, entry, button);
  if (isAboutCondition(entry)) {
    const { uuid } = entry.subject;
    const last = card.system.entries.filter(isAboutCondition).findLast(({ subject }) => subject.uuid === uuid);
    return conditionButtons(card, uuid, entry.condition.key, entry === last, button);
  }
  if (entry.type === "dying" || entry.type === "killed") return mortalButtons(entry, button);
  const mayKill = entry.type === "wounded" && entry.atMercy && game.user.isGM;
  return offered(mayKill && button("kill", t("Attack.kill"), () => callKill(card, { serial: entry.serial })));
}

const readableLines = (entry: Entry) =>
  linesOf(entry).filter(
    ({ secret, subject }) => seesPhantomsOf(subject?.phantomOf) && (!secret || (subject && mayObserve(subject.uuid))),
  );

/** Something happened on a card, and this viewer may read none of it. */
export const isBlank = ({ system: { entries, history } }: Card): boolean =>
  entries.length + history.length > 0 && entries.every((entry) => readableLines(entry).length === 0);

function entryRows({ card, button }: Drawing, entries: readonly Entry[]) {
  return entries.flatMap((entry) =>
    readableLines(entry).map((line, index, lines) => ({
      text: wordsOf(line),
      why: whyOf(line),
      tone: line.tone ?? (line.secret || line.aside ? "aside" : ""),
      roll: line.roll && rollView(line.roll, line.roll.attribute, line.subject),
      buttons: index === lines.length - 1 ? buttonsAfter(card, entry, button) : [],
    })),
  );
}

function foldFor(drawing: Drawing, subject: Subject, entries: Entry[]): Fold {
  const asked = entries.some((entry) => entry.type === "asked" && entry.asks === "resist");
  const heading = {
    name: nameFor(subject),
    gist: gistOf(entries, subject.uuid),
    why: t("Why.gist"),
    harmed: entries.some(({ type }) => type === "wounded" || type === "conditionGained"),
    open: asked && drawing.card.system.outcome === "waiting" && isMineToAnswer(subject.uuid),
  };
  const draw = () => render("chat/entries", { entries: entryRows(drawing, entries) });
  return drawing.fold(`${entries[0]?.scope} ${subject.uuid}`, heading, draw);
}

/**
 * The context of templates/chat/entries.hbs: the lines that this viewer may read. If they tell of many creatures
 * besides the `main` one, each of those gets a line that opens.
 */
export function entriesView(drawing: Drawing, entries: readonly Entry[], main: string) {
  const others = new Map<string, { subject: Subject; own: Entry[] }>();
  const isOfOther = ({ subject, type }: Entry) => subject && subject.uuid !== main && type !== "inexact";
  for (const entry of entries) {
    const { subject } = entry;
    if (!subject || !isOfOther(entry) || readableLines(entry).length === 0) continue;
    others.set(subject.uuid, { subject, own: [...(others.get(subject.uuid)?.own ?? []), entry] });
  }
  if (others.size < MANY) return { entries: entryRows(drawing, entries) };
  return {
    entries: entryRows(
      drawing,
      entries.filter((entry) => !isOfOther(entry)),
    ),
    others: ownFirst([...others.values()], ({ subject }) => subject.uuid).map(({ subject, own }) =>
      foldFor(drawing, subject, own),
    ),
  };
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
