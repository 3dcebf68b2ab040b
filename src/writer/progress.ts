import { finishedSerial, isCard, type Card } from "../data/messages.ts";
import { holdClaim } from "./queue.ts";

// How far the writer has got is one number in a world setting, so that a card can be created complete and left alone.

let counted = 0;
/** Cards whose plan this browser has seen stored, and not yet carried out. */
const planned = new Set<Card>();

/** Counts up through the whole world, which puts every step of every card in order. Only for the writer. */
export const nextSerial = (): number => (counted = Math.max(counted, finishedSerial()) + 1);

export async function markFinished(serial: number): Promise<void> {
  await holdClaim();
  await game.settings.set("terminals", "finished", serial);
}

/** In a new world, or one that has lost its settings, everything that is in the chat counts as done. */
export async function beginCounting(): Promise<void> {
  if (finishedSerial() >= 0) return;
  const messages: unknown[] = game.messages.contents;
  await markFinished(messages.filter(isCard).reduce((most, { system }) => Math.max(most, system.step.serial), 0));
}

function announce(): void {
  for (const card of planned) {
    if (card.system.unfinished) continue;
    planned.delete(card);
    card.prepareData();
    Hooks.callAll("terminals.cardFinished", card);
  }
}

export function trackProgress(): void {
  game.settings.register("terminals", "finished", {
    scope: "world",
    config: false,
    type: Number,
    default: -1,
    onChange: announce,
  });
  const notice = (card: unknown) => {
    if (isCard(card) && card.system.unfinished) planned.add(card);
  };
  Hooks.once("setup", () => game.messages.forEach(notice));
  Hooks.on("createChatMessage", notice);
  Hooks.on("updateChatMessage", notice);
}
