import { isCard, isMessage } from "../../data/messages.ts";
import { drawingOf } from "./paint.ts";

async function wordsIn(message: unknown): Promise<string> {
  const template = document.createElement("template");
  template.innerHTML = (await drawingOf(message))?.html ?? "";
  for (const detail of template.content.querySelectorAll("button, .faces, .modifiers, .about")) detail.remove();
  return template.content.textContent.replace(/\s+/g, " ").trim();
}

/** Reads each new result to screen readers. */
export function speakResults(): void {
  const region = Object.assign(document.createElement("div"), {
    className: "terminals terminals-status",
    role: "status",
  });
  Hooks.once("ready", () => document.body.append(region));
  const speak = async (message: unknown) => {
    const result = isMessage(message, "check") || isCard(message);
    // A message that cannot be drawn is reported by the chat log.
    if (result && message.isContentVisible) region.textContent = await wordsIn(message).catch(() => "");
  };
  Hooks.on("createChatMessage", (message) => void speak(message));
  Hooks.on("updateChatMessage", (message) => void speak(message));
}
