import { attempt } from "../attempt.ts";
import { readCommand } from "./commands.ts";
import { icon, pressable, span } from "./elements.ts";

/** Null leaves the text as it was typed. */
export function linkFor(name: string, words: string, label?: string): HTMLElement | null {
  const command = readCommand(name, words);
  if (!command) return null;
  const text = label?.trim() || command.label;
  if (command.gmOnly && !game.user.isGM) return span("", text);
  const link = pressable({ inline: name, words }, icon(command.icon), text);
  if (text !== command.label) link.dataset.tooltipText = command.label;
  return link;
}

export async function follow({ dataset }: HTMLElement, event: MouseEvent | KeyboardEvent): Promise<void> {
  await attempt(() => readCommand(dataset.inline ?? "", dataset.words ?? "")?.run(event), event);
}
