import { partName } from "../../data/anatomy.ts";
import { conditionName } from "../../data/conditions.ts";
import type { Entry } from "../../data/messages.ts";
import { damageSeen } from "../../data/naming.ts";
import { listOf, t } from "../../i18n.ts";
import { sum } from "../../rules/basics.ts";
import { succeeds } from "../../rules/dice/check.ts";

function wordFor(entry: Entry): string | false {
  switch (entry.type) {
    case "down":
    case "killed":
    case "spared":
      return t(`Gist.${entry.type}`);
    case "dying":
      return t("Status.dying");
    case "asked":
      return t("Gist.waiting");
    case "checked":
      return entry.targetNumber !== null && succeeds(entry.roll.total, entry.targetNumber) && t("Gist.resisted");
    case "sanity":
      return (
        entry.amount > 0 && t(entry.change < 0 ? "Gist.sanityLost" : "Gist.sanityGained", { amount: entry.amount })
      );
    case "healed":
      return t("Gist.healed", { amount: entry.amount });
    case "ailment":
      return t(`Ailment.${entry.ailment}`);
    case "conditionGained":
      return conditionName(entry.condition);
    case "moved":
      return Boolean(entry.feet) && t("Gist.moved");
    default:
      return false;
  }
}

/** What some entries did to one creature, in a few words. It is `""` if they did nothing worth a word. */
export function gistOf(entries: readonly Entry[], uuid: string): string {
  const own = entries.filter(({ subject }) => subject?.uuid === uuid);
  const wounds = own.flatMap((entry) => (entry.type === "wounded" ? entry : []));
  const [part, ...others] = new Set(wounds.map(({ wound }) => partName(wound.part, wound.partName)));
  const amount = sum(wounds.map(({ subject, wound }) => damageSeen(subject, wound)));
  const key = others.length > 0 ? "wounds" : amount > 0 ? "wound" : "unhurt";
  const hurt = part && t(`Gist.${key}`, { amount, part });
  return listOf([...new Set([hurt, ...own.map(wordFor)])].flatMap((word) => word || []));
}
