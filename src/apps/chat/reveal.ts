import * as v from "valibot";
import { setRevealed } from "../../actions/creature/reveal.ts";
import { isRevealed } from "../../data/disguise.ts";
import { creatureAt, speakingToken } from "../../data/lookup.ts";
import { nameFor, viewerIsInsane } from "../../data/naming.ts";
import { Subject, subjectOf } from "../../data/subject.ts";
import { t } from "../../i18n.ts";
import { decoration } from "../../optional.ts";
import { attempt } from "../attempt.ts";
import { repaint } from "./repaint.ts";

// Revealing a creature from the chat, and what that changes there. It works on a message of any kind.

type Message = ChatMessage.Implementation;

function subjectsIn(data: unknown): Subject[] {
  if (typeof data !== "object" || data === null) return [];
  return "concealed" in data && v.is(Subject, data) ? [data] : Object.values(data).flatMap(subjectsIn);
}

/** Whose name heads a message. One who is gone is still among its subjects. */
function senderOf(message: Message): Subject | undefined {
  const [token, uuid] = [speakingToken(message), String(foundry.utils.getProperty(message, "system.actor"))];
  const actor = creatureAt(uuid) ?? token?.actor;
  if (actor) return subjectOf(actor, token);
  return subjectsIn(message._source.system).find((subject) => subject.uuid === uuid);
}

/** One button for each alias that players read on the message. */
function revealButtons(subjects: Subject[]): HTMLElement[] {
  const wearers = new Map<string, Set<string>>();
  for (const { uuid, concealed, alias: stored } of subjects) {
    const alias = creatureAt(uuid)?.system.disguise.name || stored;
    if (alias && concealed && !isRevealed(uuid)) wearers.set(alias, new Set(wearers.get(alias)).add(uuid));
  }
  return Array.from(wearers, ([alias, uuids]) =>
    Object.assign(document.createElement("button"), {
      type: "button",
      className: "quiet",
      textContent: t("Disguise.revealAlias", { alias }),
      onclick: (event: MouseEvent) => attempt(() => setRevealed([...uuids], true), event),
    }),
  );
}

const amend = decoration("reveal buttons", (message: Message, element: HTMLElement) => {
  if (!message.isContentVisible || viewerIsInsane()) return;
  const [sender, heading] = [senderOf(message), element.querySelector(".message-sender")];
  if (sender && heading && isRevealed(sender.uuid)) heading.textContent = nameFor(sender);
  if (!game.user.isGM || message.type !== "card") return;
  const buttons = revealButtons(subjectsIn(message._source.system));
  if (buttons.length === 0) return;
  const row = Object.assign(document.createElement("div"), { className: "terminals reveals" });
  row.append(...buttons);
  element.append(row);
});

/** However old a message is, it shows what the viewer may know now. */
function repaintDrawn(): void {
  const drawn = document.querySelectorAll<HTMLElement>("[data-message-id]");
  for (const id of new Set(Array.from(drawn, ({ dataset }) => dataset.messageId))) {
    const message = game.messages.get(id ?? "");
    if (message) repaint(message);
  }
}

export function registerReveal(): void {
  Hooks.on("renderChatMessageHTML", amend);
  Hooks.on("terminals.knowledgeChanged", repaintDrawn);
}
