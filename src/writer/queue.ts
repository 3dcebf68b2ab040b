import { contend, isWriter } from "./claim.ts";

let tail: Promise<void> = Promise.resolve();

/** Runs a job after all earlier ones, on the writer only. Anywhere else it is dropped. */
export function enqueue(job: () => Promise<unknown>): void {
  if (!game.ready) return;
  if (!isWriter()) return void contend();
  tail = tail
    .then(async () => {
      if (isWriter()) await job();
    })
    .catch((error: unknown) => {
      if (!(error instanceof ClaimLost)) console.error("Terminals could not finish a job.", error);
    });
}

/** Resolves when the jobs queued so far have ended. */
export const idle = (): Promise<void> => tail;

class ClaimLost extends Error {}

/** Await it immediately before each write: whatever is left undone, the next writer finishes. */
export async function holdClaim(): Promise<void> {
  if (!isWriter()) throw new ClaimLost();
}
