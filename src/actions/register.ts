import { watchThreats } from "./attack/threats.ts";
import { registerConditions } from "./creature/condition-list.ts";
import { registerSuccessors } from "./campaign/successor.ts";
import { announceWounds } from "./creature/harm.ts";
import { sweepPhantoms } from "./creature/phantoms.ts";
import { watchKnowledge } from "./creature/reveal.ts";
import { registerStatuses } from "./creature/statuses.ts";
import { registerVision } from "./creature/vision.ts";
import { resumeBuilds } from "./roles/complete.ts";
import { registerLooseEnds } from "./turns/loose-ends.ts";
import { registerMovement } from "./turns/movement.ts";
import { registerTurnEffects } from "./turns/turn-effects.ts";

// Loading an action defines it. The writer needs these even if its own tab never opens the window that requests them.
import "./terminal/operate.ts";

export function registerActions(): void {
  registerStatuses();
  registerConditions();
  registerTurnEffects();
  registerLooseEnds();
  registerMovement();
  registerVision();
  watchThreats();
  announceWounds();
  resumeBuilds();
  registerSuccessors();
  sweepPhantoms();
  watchKnowledge();
}
