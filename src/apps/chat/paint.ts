import { undo } from "../../actions/undo.ts";
import { creatureAt, speakingToken } from "../../data/lookup.ts";
import { cardAt, isCard, isMessage, type Card, type Check, type Request } from "../../data/messages.ts";
import { nameFor, viewerIsInsane } from "../../data/naming.ts";
import { subjectOf } from "../../data/subject.ts";
import { t } from "../../i18n.ts";
import { attempt, refusalText } from "../attempt.ts";
import { addWaitingNotice } from "./waiting-notice.ts";
import { around } from "../window/helpers.ts";
import { Buttons } from "./buttons.ts";
import { descriptionsOn } from "./descriptions.ts";
import { entriesView, isBlank, sensesView } from "./entries.ts";
import { Folds } from "./folds.ts";
import { drawableOf } from "./kinds.ts";
import { checkView } from "./kinds/check.ts";
import { render } from "./render.ts";
import { notePainted } from "./repaint.ts";

interface Painted {
  html: string;
  buttons?: Buttons;
  folds?: Folds;
}

const notice = async (text: string, warning = false): Promise<Painted> => ({
  html: await render("chat/notice", { text, warning }),
});

async function drawCheck(check: Check): Promise<Painted> {
  const buttons = new Buttons();
  return { html: await render("chat/check", checkView(check, buttons.add)), buttons };
}

async function drawCard(card: Card): Promise<Painted> {
  const [drawable, buttons, folds] = [drawableOf(card), new Buttons(), new Folds(card.id ?? "")];
  const { kind, entries, changes, history, outcome } = card.system;
  const state = outcome === "waiting" && drawable?.expired?.(card) ? "expired" : outcome;
  if (state === "refused") return notice(refusalText(card), true);
  const canUndo = game.user.isGM && state !== "undone" && (changes.length + history.length > 0 || state === "waiting");
  const html = await render("chat/card", {
    title: t(`Title.${kind}`),
    state,
    stateLabel: state === "applied" ? "" : t(`Card.${state}`),
    body: drawable && (await render(drawable.template, drawable.view(card, buttons.add, folds.add))),
    ...entriesView(
      { card, button: buttons.add, fold: folds.add },
      entries.filter((entry) => !drawable?.shows?.(entry)),
      card.system.actor,
    ),
    emptied: !drawable && entries.length === 0 && history.length > 0,
    descriptions: descriptionsOn(card, folds.add),
    senses: sensesView(card, buttons.add),
    undo: canUndo && buttons.add("undo", t("Card.undo"), () => undo(card)),
  });
  return { html, buttons, folds };
}

/** A request is plumbing, and shows only while there is no GM to take it. */
function drawRequest({ system: { state, kind, card } }: Request): Promise<Painted> | null {
  if (state !== "waiting" || game.users.activeGM) return null;
  const title = `TERMINALS.Title.${kind}`;
  const what = game.i18n.has(title) ? game.i18n.localize(title) : t(cardAt(card) ? "Card.answer" : "Card.request");
  return notice(t("Card.noGM", { what }), true);
}

/** Null hides the message. */
export function drawingOf(message: unknown): Promise<Painted> | null {
  if (isMessage(message, "request")) return drawRequest(message);
  if (message instanceof ChatMessage && !message.isContentVisible) return notice(t("Card.private"));
  if (isMessage(message, "check")) return drawCheck(message);
  if (!isCard(message)) return notice(t("Card.notFromGM"), true);
  // Even an empty card would give away that something is hiding.
  return !game.user.isGM && !drawableOf(message) && isBlank(message) ? null : drawCard(message);
}

const isOurs = ({ type }: ChatMessage.Implementation): boolean =>
  type === "request" || type === "card" || type === "check";

function nameSender(message: ChatMessage.Implementation, element: HTMLElement): void {
  const sender = element.querySelector(".message-sender");
  if (!sender || !message.speaker.actor) return;
  const actor = creatureAt(String(foundry.utils.getProperty(message, "system.actor")));
  const token = speakingToken(message);
  if (actor?.isOwner) sender.textContent = nameFor(subjectOf(actor));
  else if (token?.isOwner && message.speaker.alias === t("Card.unknown")) sender.textContent = token.name;
  else if (viewerIsInsane() && !message.isAuthor) sender.textContent = t("Card.figure");
}

async function fill(message: ChatMessage.Implementation, element: HTMLElement, content: HTMLElement): Promise<void> {
  const drawing = await drawingOf(message);
  // Foundry's stylesheet gives a message a `display`, which would beat the hidden attribute.
  if (!drawing) return element.style.setProperty("display", "none");
  content.innerHTML = drawing.html;
  content.addEventListener("click", (event) => {
    const button = around(event.target, "[data-button]");
    if (button) void attempt(() => drawing.buttons?.press(button, event), event);
  });
  await drawing.folds?.attach(content);
}

const reported = new Set<string>();

/** Whatever goes wrong, the message keeps Foundry's own drawing and the rest of the log still loads. */
export async function paint(message: ChatMessage.Implementation, element: HTMLElement): Promise<void> {
  notePainted(message);
  try {
    nameSender(message, element);
    if (!isOurs(message)) return;
    const content = element.querySelector<HTMLElement>(".message-content");
    if (!content) throw new Error("A chat message has no .message-content.");
    await fill(message, element, content);
    await addWaitingNotice(message, element, content);
  } catch (error) {
    if (!reported.has(String(error))) console.error("Terminals could not draw a chat card.", error);
    reported.add(String(error));
  }
}
