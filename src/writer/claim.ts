// Which tab writes. A claim is `<user id>.<random id>` in a world setting, and each one is used for one spell only.
import { worldIsNewer } from "../data/format.ts";
import { catchUp, LEASE_MS } from "./lease.ts";
import { backlog } from "./waiting.ts";

const CHANNEL = "system.terminals";
/** Where a closing tab leaves its claim, for the page that loads in its place. */
const CLOSED_CLAIM = "terminals.closedClaim";
/** How long the holder has to show that it is still there. */
const ANSWER_MS = 2000;
/** How long a silent holder, which may have stopped in the middle of a write, has to wake and let go. */
const RELEASE_MS = 10_000;
/** Time for the last writes of a holder to arrive. */
const SETTLE_MS = 300;

let mine: string | null = null;
let lastSeen = "";
let contending = false;
let taking = false;
let handover: Promise<unknown> | null = null;
const released = new Set<string>();
const listeners = new Map<string, () => void>();

const heldClaim = (): string => game.settings.get("terminals", "writer");

/** This tab's claim, if it is the one that counts as far as the tab has heard. */
export const ownClaim = (): string | null => (game.user.isGM && heldClaim() === mine ? mine : null);

/** True on one tab of one GM. */
export const isWriter = (): boolean => ownClaim() !== null;

/** Whether this tab has the claim, and still waits for the last holder. */
export const isTakingOver = (): boolean => isWriter() && handover !== null;

/** Null when its tab is known to write no more. */
function holderOf(claim: string): User.Implementation | null {
  const user = game.users.get(claim.split(".")[0] ?? "");
  const isOver = released.has(claim) || localStorage.getItem(CLOSED_CLAIM) === claim;
  return user?.active && user.isGM && !isOver ? user : null;
}

/** The GM whose tab applies results, or is about to. */
export const writingGM = (): User.Implementation | null => holderOf(heldClaim()) ?? game.users.activeGM;

const pause = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));
const say = (word: string) => void game.socket?.emit(CHANNEL, word);
const hear = (word: string) => new Promise<true>((resolve) => listeners.set(word, () => resolve(true)));

async function answers(claim: string): Promise<boolean> {
  const pong = hear(`pong ${claim}`);
  say(`ping ${claim}`);
  // If it was this tab that stalled, the answer is among the messages that it has yet to read.
  return Boolean((await Promise.race([pong, pause(ANSWER_MS)])) ?? (await Promise.race([pong, catchUp()])));
}

export const mayTakeClaim = (): boolean => game.user.isGM && !isWriter() && !worldIsNewer();

/** Safe whatever the holder is doing, because the new writer waits for it. */
export async function takeClaim(): Promise<void> {
  if (taking || !mayTakeClaim()) return;
  taking = true;
  mine = `${game.user.id}.${foundry.utils.randomID()}`;
  await game.settings.set("terminals", "writer", mine).finally(() => (taking = false));
}

/**
 * The active GM's tabs, and the holder's other tabs, take the claim from one that is gone or silent. Any other GM has
 * to ask for it. With `outrank`, the active GM takes it from another GM who is well.
 */
export async function contend({ outrank = false } = {}): Promise<void> {
  const isCandidate = () => mayTakeClaim() && (game.user.isActiveGM || heldClaim().startsWith(`${game.user.id}.`));
  if (contending) return;
  contending = true;
  try {
    while (isCandidate()) {
      const held = heldClaim();
      const holder = holderOf(held);
      if (!holder || (outrank && !holder.isSelf)) await catchUp();
      else if ((await answers(held)) && holderOf(held)) return;
      if (heldClaim() === held) return await takeClaim();
    }
  } finally {
    contending = false;
  }
}

async function outlast(claim: string): Promise<void> {
  // With no work under way, it is enough that the holder's lease runs out.
  const patience = backlog().length > 0 ? RELEASE_MS : LEASE_MS * 1.5;
  if (holderOf(claim)) await Promise.race([hear(`released ${claim}`), pause(patience)]);
  await pause(SETTLE_MS);
}

/**
 * Call when the claim changes. A tab that lost it says so once it is `idle`. The promise resolves when the tab that
 * had it can write no more, so that the new one reads a state that is no longer moving.
 */
export async function handOver(idle: Promise<unknown>): Promise<void> {
  const previous = lastSeen;
  lastSeen = heldClaim();
  if (previous === mine) {
    await Promise.all([idle, handover]);
    released.add(previous);
    say(`released ${previous}`);
  } else if (isWriter()) {
    const waited = (handover = outlast(previous));
    await waited;
    if (handover === waited) handover = null;
  }
}

/** Spares the next writer its wait, unless this one was still waiting for the one before. */
function resign(): void {
  const claim = ownClaim();
  mine = null;
  if (!claim || handover) return;
  localStorage.setItem(CLOSED_CLAIM, claim);
  say(`released ${claim}`);
}

export function listenToOtherTabs(): void {
  lastSeen = heldClaim();
  window.addEventListener("pagehide", resign);
  game.socket?.on(CHANNEL, (word: unknown, sender: unknown) => {
    if (!game.users.get(String(sender))?.isGM) return;
    const [verb, claim = ""] = String(word).split(" ");
    if (verb === "ping" && claim === ownClaim()) say(`pong ${claim}`);
    if (verb === "released") released.add(claim);
    if (verb === "released" && claim === heldClaim()) void contend();
    listeners.get(String(word))?.();
  });
}
