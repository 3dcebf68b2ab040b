import { watchThreats } from "./attack/threats.ts";
import { announceWounds } from "./creature/harm.ts";
import { sweepPhantoms } from "./creature/phantoms.ts";
import { registerStatuses } from "./creature/statuses.ts";
import { registerVision } from "./creature/vision.ts";
import { resumeBuilds } from "./roles/complete.ts";
import { registerMovement } from "./turns/movement.ts";
import { registerTurnEffects } from "./turns/turn-effects.ts";

export function registerActions(): void {
  registerStatuses();
  registerTurnEffects();
  registerMovement();
  registerVision();
  watchThreats();
  announceWounds();
  resumeBuilds();
  sweepPhantoms();
}
