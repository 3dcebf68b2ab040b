import { Refusal } from "../../i18n.ts";
import { attempt } from "../attempt.ts";
import { readCommand } from "./commands.ts";
import { icon, pressable, span } from "./elements.ts";

function linkOf(name: string, words: string, label?: string): HTMLElement | null {
  const command = readCommand(name, words);
  if (!command) return null;
  const text = label?.trim() || command.label;
  if (command.gmOnly && !game.user.isGM) return span("", text);
  const link = pressable({ inline: name, words }, icon(command.icon), text);
  if (text !== command.label) link.dataset.tooltipText = command.label;
  return link;
}

/** Null leaves the text as it was typed. A number that cannot be used is left too, with the reason beside it. */
export function linkFor([typed, name = "", words = "", label]: RegExpMatchArray): HTMLElement | null {
  try {
    return linkOf(name, words, label);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Apart, so that no later enricher takes the brackets for a roll.
    return span("", span("", typed.slice(0, 1)), typed.slice(1), " ", span("terminals misread", error.message));
  }
}

export async function follow({ dataset }: HTMLElement, event: MouseEvent | KeyboardEvent): Promise<void> {
  await attempt(() => readCommand(dataset.inline ?? "", dataset.words ?? "")?.run(event), event);
}
