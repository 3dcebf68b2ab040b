import { contend, ownClaim } from "./claim.ts";
import { catchUp, isUpToDate } from "./lease.ts";

/** Ends a job whose tab is no longer the writer. Whatever is left undone, the next writer finishes. */
class ClaimLost extends Error {}

let tail: Promise<void> = Promise.resolve();
/** The claim under which the running job was queued. Under a later one its plans would be out of date. */
let jobClaim = "";

/** Runs a job after all earlier ones, on the writer only. Anywhere else it is dropped. */
export function enqueue(job: () => Promise<unknown>): void {
  if (!game.ready) return;
  const claim = ownClaim();
  if (!claim) return void contend();
  tail = tail
    .then(async () => {
      jobClaim = claim;
      if (ownClaim() === claim) await job();
    })
    .catch((error: unknown) => {
      if (!(error instanceof ClaimLost)) console.error("Terminals could not finish a job.", error);
    });
}

/** Resolves when the jobs queued so far have ended. */
export const idle = (): Promise<void> => tail;

/** A job awaits this immediately before each write. It asks the server only if the tab has had no recent news. */
export async function holdClaim(): Promise<void> {
  while (ownClaim() === jobClaim && !isUpToDate()) await catchUp();
  if (ownClaim() !== jobClaim) throw new ClaimLost();
}
