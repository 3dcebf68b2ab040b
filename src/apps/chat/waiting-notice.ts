import { cardAt, isCard, isMessage, type Card, type Request } from "../../data/messages.ts";
import { t } from "../../i18n.ts";
import { isWritten } from "../../writer/apply.ts";
import { isTakingOver, mayTakeClaim, takeClaim, writingGM } from "../../writer/claim.ts";
import { backlog } from "../../writer/waiting.ts";
import { attempt } from "../attempt.ts";
import { templatePath } from "../base.ts";
import { repaint } from "./repaint.ts";

// When the writer has stopped, whatever waits for it says for whom, and offers another GM's tab the job.

/** A writer that is only working through a long queue is never this quiet. */
const OVERDUE_MS = 3000;

let timer: ReturnType<typeof setTimeout> | undefined;
let overdue = false;
/** The messages that show the notice. */
let held = new Set<unknown>();

/** A request that answers a card, or has got as far as its own, is spoken for by that card. */
function heldUp(): (Request | Card)[] {
  if (!overdue || !writingGM()) return [];
  const cards = backlog().filter(isCard);
  const cardOf = ({ id, system }: Request) =>
    cardAt(system.card) ?? cards.find((card) => card.system.requests.includes(id ?? ""));
  return backlog().map((message) => (isMessage(message, "request") && cardOf(message)) || message);
}

function refresh(): void {
  const before = held;
  held = new Set(heldUp());
  for (const message of new Set([...before, ...held])) if (message instanceof ChatMessage) repaint(message);
}

function watch(progress: boolean): void {
  const waits = backlog().length > 0;
  if (progress || !waits) {
    clearTimeout(timer);
    [timer, overdue] = [undefined, false];
  }
  if (waits)
    timer ??= setTimeout(() => {
      overdue = true;
      refresh();
    }, OVERDUE_MS);
  refresh();
}

function textFor({ system }: Request | Card): string {
  const title = `TERMINALS.Title.${system.kind}`;
  const what = game.i18n.has(title) ? game.i18n.localize(title) : t("Card.request");
  const gm = writingGM();
  if (isTakingOver()) return t("Waiting.takingOver", { what });
  if (gm?.isSelf && mayTakeClaim()) return t("Waiting.otherTab", { what });
  return t("Waiting.gm", { what, name: gm?.name ?? "" });
}

/** Adds the notice to a message that has been drawn, if it is held up. */
export async function addWaitingNotice(message: unknown, element: HTMLElement, content: HTMLElement): Promise<void> {
  if (!held.has(message) || !(isCard(message) || isMessage(message, "request"))) return;
  const context = { text: textFor(message), canTakeOver: mayTakeClaim() };
  const html = await foundry.applications.handlebars.renderTemplate(templatePath("chat/waiting"), context);
  if (isCard(message)) content.insertAdjacentHTML("beforeend", html);
  else content.innerHTML = html;
  element.style.removeProperty("display");
  content.querySelector("[data-take-over]")?.addEventListener("click", (event) => void attempt(takeClaim, event));
}

export function registerWaitingNotice(): void {
  Hooks.once("ready", () => {
    Hooks.on("createChatMessage", (message: unknown) => watch(isCard(message)));
    Hooks.on("updateChatMessage", (_message, _changes, _options, user) => watch(game.users.get(user)?.isGM ?? false));
    Hooks.on("deleteChatMessage", () => watch(false));
    // One card can take a while, if it has many victims.
    Hooks.on("updateActor", (_actor, changed) => watch(isWritten(changed)));
    Hooks.on("terminals.cardFinished", () => watch(true));
    Hooks.on("userConnected", refresh);
    Hooks.on("terminals.settingChanged", (key) => key === "writer" && refresh());
    watch(false);
  });
}
