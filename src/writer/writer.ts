import { isMessage } from "../data/messages.ts";
import { MIGRATIONS } from "../data/migrations.ts";
import { finishBacklog } from "./cards.ts";
import { contend, handOver, isWriter, listenToOtherTabs } from "./claim.ts";
import { trackLease } from "./lease.ts";
import { migrateWorld, registerMigrations } from "./migrate.ts";
import { beginCounting, trackProgress } from "./progress.ts";
import { enqueue, idle } from "./queue.ts";
import { handle } from "./requests.ts";
import { backlog, trackWaiting, waitingRequests } from "./waiting.ts";

const WATCH_MS = 2000;

/** Upgrades old data, then finishes what an earlier writer left half done. */
async function takeOver(): Promise<void> {
  await migrateWorld(MIGRATIONS);
  await beginCounting();
  await finishBacklog();
}

function resume(): void {
  enqueue(takeOver);
  if (!isWriter()) return;
  for (const request of waitingRequests()) enqueue(() => handle(request));
  Hooks.callAll("terminals.writerReady");
}

function claimChanged(): void {
  const handedOver = handOver(idle());
  if (!isWriter()) return;
  enqueue(() => handedOver);
  resume();
}

export function registerWriter(): void {
  registerMigrations(MIGRATIONS);
  trackProgress();
  trackWaiting();
  trackLease();
  Hooks.once("ready", () => {
    listenToOtherTabs();
    void contend({ outrank: true });
    // A tab that crashes says no goodbye.
    if (game.user.isGM) setInterval(() => backlog().length > 0 && void contend(), WATCH_MS);
  });
  // Only a GM's coming or going can change who writes.
  Hooks.on("userConnected", (user) => user.isGM && resume());
  Hooks.on("terminals.settingChanged", (key) => key === "writer" && game.ready && claimChanged());
  Hooks.on("createChatMessage", (message: unknown) => {
    if (isMessage(message, "request")) enqueue(() => handle(message));
  });
}
