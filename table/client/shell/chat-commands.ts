import type { Data } from "../../common/objects.ts";
import { escapeHTML } from "../../data/utils.ts";
import { modeOption, modes } from "../chat-modes.ts";
import { Roll } from "../dice/roll.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { world } from "../game.ts";

const WHISPERS = ["w", "whisper"];

/** Each roll command with its chat mode. A plain roll takes the one chosen above the chat box. */
function rollCommands(): Map<string, string | undefined> {
  const { public: open, gm, blind, self } = modes();
  const plain = { r: undefined, roll: undefined, pr: open, publicroll: open };
  const unseen = { gmr: gm, gmroll: gm, br: blind, broll: blind, blindroll: blind, sr: self, selfroll: self };
  return new Map(Object.entries({ ...plain, ...unseen }));
}

const asContent = (text: string) => escapeHTML(text).replaceAll("\n", "<br>");

/** The names are one word, a list in brackets, or a seat's or character's whole name. */
function splitWhisper(text: string): [names: string[], words: string] {
  const [, list, afterList = ""] = /^\[([^\]]*)\](.*)/s.exec(text) ?? [];
  if (list !== undefined) return [list.split(","), afterList];
  const known = world.users.contents
    .flatMap(({ name, character }) => [name, ...(character ? [character.name] : [])])
    .filter((name) => `${text} `.toLowerCase().startsWith(`${name} `.toLowerCase()));
  const name = known.sort((a, b) => b.length - a.length)[0] ?? text.split(/\s/)[0] ?? "";
  return [[name], text.slice(name.length)];
}

function whisper(text: string): Promise<unknown> {
  const [names, words] = splitWhisper(text);
  const recipients = names.flatMap((name) => {
    const users = ChatMessage.getWhisperRecipients(name.trim());
    if (!users.length) throw new Error(`No one at this table is called "${name.trim()}". Try: /w gm Hello`);
    return users.map(({ id }) => id);
  });
  if (!words.trim()) throw new Error("A whisper needs some words after the name.");
  return ChatMessage.create({ content: asContent(words.trim()), whisper: [...new Set(recipients)] });
}

/** Posts what was typed in the chat box. A mistyped command throws, since it may have been meant for one reader. */
export async function postTyped(text: string, speaker: Data): Promise<unknown> {
  const [, typed, rest = ""] = /^\/(\S+)\s*(.*)/s.exec(text.trim()) ?? [];
  if (typed === undefined) return ChatMessage.create({ speaker, content: asContent(text) });
  const command = typed.toLowerCase();
  if (WHISPERS.includes(command)) return whisper(rest);
  if (!rollCommands().has(command))
    throw new Error(`There is no command /${typed}. Try /r, /gmroll, /blindroll, /selfroll or /w.`);
  if (!rest) throw new Error(`Say what to roll: /${typed} 2d6`);
  return Roll.create(rest).toMessage({ speaker }, { [modeOption()]: rollCommands().get(command) });
}
