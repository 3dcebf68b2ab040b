import * as v from "valibot";
import { t } from "../i18n.ts";
import { conditionRule, isPerPart, withDose, type Afflicted, type Condition } from "../rules/creature/conditions.ts";
import { partName } from "./anatomy.ts";

// A condition is an Active Effect with its key as a status. What we count for it is in a flag, the same on v13 and v14.

export const CONDITION_FLAG = "flags.terminals.condition";

const Stored = v.fallback(
  v.object({
    turns: v.fallback(v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0))), null),
    part: v.fallback(v.string(), ""),
    grip: v.fallback(
      v.nullable(v.object({ uuid: v.string(), token: v.string(), part: v.string(), reach: v.number() })),
      null,
    ),
  }),
  { turns: null, part: "", grip: null },
);

/** An effect that was switched on from a token has no flag, and lasts until it is ended. */
export function conditionsIn(effect: ActiveEffect.Implementation): Condition[] {
  const keys = effect.disabled ? [] : [...effect.statuses].filter((key) => conditionRule(key));
  return keys.map((key) => {
    const { turns, part, grip } = v.parse(Stored, foundry.utils.getProperty(effect, CONDITION_FLAG));
    return { key, turns, part: isPerPart(key) ? part || "torso" : null, grip };
  });
}

export const conditionsOf = (actor: Actor.Implementation): Condition[] =>
  actor.effects.contents.flatMap(conditionsIn).reduce<Condition[]>((list, dose) => withDose(list, dose), []);

export function conditionName({ key, part }: Pick<Condition, "key" | "part">, ownPartName?: string): string {
  const name = game.i18n.localize(conditionRule(key)?.name ?? key);
  return part ? t("Condition.inPart", { name, part: partName(part, ownPartName) }) : name;
}

/** A name with the turns that are left, as a token or a list shows it. */
export function briefly(name: string, turns: number | null): string {
  return turns === null
    ? name
    : t(`Affliction.brief.${turns === 0 ? "now" : turns === 1 ? "one" : "many"}`, { name, turns });
}

/** Each condition once, however many parts it is in, with its longest duration. */
export const summaryOf = ({ conditions }: Afflicted): Condition[] =>
  conditions.reduce<Condition[]>((list, dose) => withDose(list, { ...dose, part: null }), []);
