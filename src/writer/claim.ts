import { worldIsNewer } from "../data/format.ts";

const CHANNEL = "system.terminals";
/** How long the tab that holds the claim has to show that it is still open. */
const ANSWER_MS = 1500;

const tab = foundry.utils.randomID();
const myClaim = (): string => `${game.user.id}.${tab}`;
const heldClaim = (): string => game.settings.get("terminals", "writer");

let contending = false;
let heard: (() => void) | undefined;

/** True on exactly one tab of the active GM. */
export const isWriter = (): boolean => game.user.isActiveGM && heldClaim() === myClaim();

function holderAnswers(): Promise<boolean> {
  return new Promise((resolve) => {
    heard = () => resolve(true);
    setTimeout(() => resolve(false), ANSWER_MS);
    game.socket?.emit(CHANNEL, "ping");
  });
}

/** Takes the claim if this is the active GM and no other tab of theirs is alive to hold it. */
export async function contend(): Promise<void> {
  if (contending || !game.user.isActiveGM || isWriter() || worldIsNewer()) return;
  contending = true;
  try {
    const held = heldClaim();
    if (held.startsWith(`${game.user.id}.`) && (await holderAnswers())) return;
    if (game.user.isActiveGM && heldClaim() === held) await game.settings.set("terminals", "writer", myClaim());
  } finally {
    contending = false;
  }
}

export function answerOtherTabs(): void {
  game.socket?.on(CHANNEL, (word: unknown, sender: unknown) => {
    if (sender !== game.user.id) return;
    if (word === "ping" && isWriter()) game.socket?.emit(CHANNEL, "pong");
    if (word === "pong") heard?.();
  });
}
