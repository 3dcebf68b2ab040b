import { about } from "../../actions/needs.ts";
import { undo } from "../../actions/undo.ts";
import { creatureAt, speakingToken } from "../../data/lookup.ts";
import { cardAt, isCard, isMessage, type Card, type Request } from "../../data/messages.ts";
import { nameFor, viewerIsInsane } from "../../data/naming.ts";
import { t } from "../../i18n.ts";
import { attempt, refusalText } from "../attempt.ts";
import { templatePath } from "../base.ts";
import { addWaitingNotice } from "../waiting-notice.ts";
import { around } from "../windows.ts";
import { CHECK_VIEW } from "./check.ts";
import { entryRows } from "./entries.ts";
import { viewOf, type View } from "./views.ts";

const PARTIALS = ["chat/roll", "chat/modifiers", "chat/entries"].map(templatePath);

interface Drawing {
  html: string;
  run?(command: string, button: HTMLElement, event: MouseEvent): unknown;
}

let partials: Promise<unknown> | undefined;

async function render(template: string, context: object): Promise<string> {
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  await (partials ??= loadTemplates(PARTIALS).catch((error: unknown) => {
    // The next card tries again.
    partials = undefined;
    throw error;
  }));
  return renderTemplate(templatePath(template), { ...context });
}

const notice = async (text: string, warning = false): Promise<Drawing> => ({
  html: await render("chat/notice", { text, warning }),
});

async function draw<Message>(view: View<Message>, message: Message): Promise<Drawing> {
  return {
    html: await render(view.template, view.context(message)),
    run: (command, button, event) => view.commands?.[command]?.(message, button, event),
  };
}

async function drawCard(card: Card): Promise<Drawing> {
  const view = await viewOf(card.system.kind);
  const { kind, entries, changes, facts } = card.system;
  const state = card.system.state === "waiting" && view?.expired?.(card) ? "expired" : card.system.state;
  if (state === "refused") return notice(refusalText(facts), true);
  const body = view && (await draw(view, card));
  const html = await render("chat/card", {
    title: t(`Title.${kind}`),
    state,
    stateLabel: state === "applied" ? "" : t(`Card.${state}`),
    body: body?.html,
    entries: entryRows(entries.filter((entry) => !view?.shows?.(entry))),
    canUndo: game.user.isGM && state !== "undone" && (changes.length > 0 || state === "waiting"),
  });
  return {
    html,
    run: async (command, button, event) => (command === "undo" ? undo(card) : body?.run?.(command, button, event)),
  };
}

/** A request is plumbing, and shows only while there is no GM to take it. */
function drawRequest({ system: { state, kind, card } }: Request): Promise<Drawing> | null {
  if (state !== "waiting" || game.users.activeGM) return null;
  const title = `TERMINALS.Title.${kind}`;
  const what = game.i18n.has(title) ? game.i18n.localize(title) : t(cardAt(card) ? "Card.answer" : "Card.request");
  return notice(t("Card.noGM", { what }), true);
}

/** Null hides the message. */
export function drawingOf(message: unknown): Promise<Drawing> | null {
  if (isMessage(message, "request")) return drawRequest(message);
  if (message instanceof ChatMessage && !message.isContentVisible) return notice(t("Card.private"));
  if (isMessage(message, "check")) return draw(CHECK_VIEW, message);
  return isCard(message) ? drawCard(message) : notice(t("Card.notFromGM"), true);
}

const isOurs = ({ type }: ChatMessage.Implementation): boolean =>
  type === "request" || type === "card" || type === "check";

function nameSender(message: ChatMessage.Implementation, element: HTMLElement): void {
  const sender = element.querySelector(".message-sender");
  if (!sender || !message.speaker.actor) return;
  const actor = creatureAt(String(foundry.utils.getProperty(message, "system.actor")));
  const token = speakingToken(message);
  if (actor?.isOwner) sender.textContent = nameFor(about(actor));
  else if (token?.isOwner && message.speaker.alias === t("Card.unknown")) sender.textContent = token.name;
  else if (viewerIsInsane() && !message.isAuthor) sender.textContent = t("Card.figure");
}

async function fill(message: ChatMessage.Implementation, element: HTMLElement, content: HTMLElement): Promise<void> {
  const drawing = await drawingOf(message);
  // Foundry's stylesheet gives a message a `display`, which would beat the hidden attribute.
  if (!drawing) return element.style.setProperty("display", "none");
  content.innerHTML = drawing.html;
  content.addEventListener("click", (event) => {
    const button = around(event.target, "[data-command]");
    if (button) void attempt(() => drawing.run?.(button.dataset.command ?? "", button, event), event);
  });
}

const reported = new Set<string>();

/** Whatever goes wrong, the message keeps Foundry's own drawing and the rest of the log still loads. */
export async function paint(message: ChatMessage.Implementation, element: HTMLElement): Promise<void> {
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
