import { parse } from "./data/parse.ts";
import { t } from "./i18n.ts";
import { CONDITIONS } from "./rules/creature/conditions.ts";
import { DAMAGE_KINDS } from "./rules/creature/harm.ts";
import { ModuleImpacts } from "./rules/powers/module-impacts.ts";
import type { OutcomeKind } from "./rules/powers/outcome.ts";
import { OUTCOME_KINDS } from "./rules/powers/outcomes.ts";

/** A module's outcome that throws, or asks for nonsense, does nothing. The rest of the card still lands. */
function guarded(type: string, kind: OutcomeKind): OutcomeKind {
  return {
    sentence: kind.name,
    ...kind,
    apply(reaching) {
      try {
        return parse(ModuleImpacts, kind.apply?.(reaching) ?? []);
      } catch (error) {
        console.error(`Terminals cannot apply the outcome "${type}", which a module added.`, error);
        ui.notifications.error(t("Affliction.outcomeFailed", { type }));
        return [];
      }
    },
  };
}

/** `CONFIG.TERMINALS` holds the records that a module adds to during `init`. */
export function registerConfig(): void {
  const ours = new Set(Object.values(OUTCOME_KINDS));
  Object.assign(CONFIG, { TERMINALS: { conditions: CONDITIONS, outcomes: OUTCOME_KINDS, damageKinds: DAMAGE_KINDS } });
  Hooks.once("setup", () => {
    for (const [type, kind] of Object.entries(OUTCOME_KINDS))
      if (kind.apply && !ours.has(kind)) OUTCOME_KINDS[type] = guarded(type, kind);
  });
}
