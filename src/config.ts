import { CONDITIONS } from "./rules/creature/conditions.ts";
import { DAMAGE_KINDS } from "./rules/creature/harm.ts";
import { OUTCOME_KINDS } from "./rules/powers/outcomes.ts";

/** `CONFIG.TERMINALS`: the records that a module adds to during `init`. */
export const TERMINALS_CONFIG = { conditions: CONDITIONS, outcomes: OUTCOME_KINDS, damageKinds: DAMAGE_KINDS };
