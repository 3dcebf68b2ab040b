import { worldIsNewer } from "../data/format.ts";

const CHANNEL = "system.terminals";
/** How long the tab that holds the claim has to show that it is still open. */
const ANSWER_MS = 1500;
/** How long a holder that is still connected has to finish its job and let go. */
const RELEASE_MS = 10_000;
/** Time for the last writes of a holder that is gone to arrive. */
const SETTLE_MS = 300;

const tab = foundry.utils.randomID();
const myClaim = (): string => `${game.user.id}.${tab}`;
const heldClaim = (): string => game.settings.get("terminals", "writer");

let contending = false;
let lastSeen = "";
let unanswered = "";
const listeners = new Map<string, () => void>();

/** True on exactly one tab of the active GM. */
export const isWriter = (): boolean => game.user.isActiveGM && heldClaim() === myClaim();

function say(word: string): void {
  game.socket?.emit(CHANNEL, word);
}

/** Whether another GM's tab says this within the time. */
function hears(word: string, ms: number): Promise<boolean> {
  return new Promise((resolve) => {
    listeners.set(word, () => resolve(true));
    setTimeout(() => resolve(false), ms);
  });
}

async function answers(claim: string): Promise<boolean> {
  say(`ping ${claim}`);
  const alive = await hears(`pong ${claim}`, ANSWER_MS);
  if (!alive) unanswered = claim;
  return alive;
}

/** Takes the claim if this is the active GM and no other tab of theirs is alive to hold it. */
export async function contend(): Promise<void> {
  if (contending || !game.user.isActiveGM || isWriter() || worldIsNewer()) return;
  contending = true;
  try {
    const held = heldClaim();
    if (held.startsWith(`${game.user.id}.`) && (await answers(held))) return;
    if (game.user.isActiveGM && heldClaim() === held) await game.settings.set("terminals", "writer", myClaim());
  } finally {
    contending = false;
  }
}

/**
 * Call when the claim changes. A tab that lost it says so once it is `idle`. The promise resolves when the tab that
 * had it can write no more, so that the new one reads a state that is no longer moving.
 */
export async function handOver(idle: Promise<unknown>): Promise<void> {
  const previous = lastSeen;
  lastSeen = heldClaim();
  if (previous === myClaim()) return idle.then(() => say(`released ${previous}`));
  if (lastSeen !== myClaim()) return;
  const [user = ""] = previous.split(".");
  const alive = previous !== unanswered && game.users.get(user)?.active;
  await hears(`released ${previous}`, alive ? RELEASE_MS : SETTLE_MS);
}

export function listenToOtherTabs(): void {
  lastSeen = heldClaim();
  game.socket?.on(CHANNEL, (word: unknown, sender: unknown) => {
    if (!game.users.get(String(sender))?.isGM) return;
    if (word === `ping ${myClaim()}` && isWriter()) say(`pong ${myClaim()}`);
    listeners.get(String(word))?.();
  });
}
