import { watchThreats } from "./attack/threats.ts";
import { announceWounds } from "./harm.ts";
import { registerMovement } from "./movement.ts";
import { resumeBuilds } from "./roles/complete.ts";
import { registerStatuses } from "./statuses.ts";
import { registerTurnEffects } from "./turn-effects.ts";
import { registerVision } from "./vision.ts";

// Loading an action defines it, and the writer must know every one, even those whose windows it has not opened.
import "./push.ts";

export function registerActions(): void {
  registerStatuses();
  registerTurnEffects();
  registerMovement();
  registerVision();
  watchThreats();
  announceWounds();
  resumeBuilds();
}
