import { t } from "../../../i18n.ts";
import { ATTRIBUTES, LIMITS } from "../../../rules/basics.ts";
import { DAMAGE_KINDS } from "../../../rules/creature/harm.ts";
import { nameFromKey } from "../../../rules/creature/parts.ts";
import type { OutcomeKind } from "../../../rules/powers/outcome.ts";
import { kindOf, OUTCOME_KINDS } from "../../../rules/powers/outcomes.ts";
import { POWER_LIMITS, type Power, type PowerOutcome } from "../../../rules/powers/power.ts";
import { suitsTrigger, unnamedPart, usesField } from "../../../rules/powers/relevance.ts";
import { optionsIn, optionsOf, type Field } from "../../window/fields.ts";
import { conditionOptions, controlsAt, option, partOptions } from "./controls.ts";

interface Editing {
  item: Item.Implementation;
  power: Power;
  kind: OutcomeKind;
  outcome: PowerOutcome;
  controls: ReturnType<typeof controlsAt>;
}

/** An outcome's own word for a field, or else the usual one, or else its key as words. */
function labelFor({ type }: PowerOutcome, field: string): string {
  const keys = [`TERMINALS.Outcome.${type}.fields.${field}`, `TERMINALS.Editor.outcome.${field}`];
  const known = keys.find((key) => game.i18n.has(key));
  return known ? game.i18n.localize(known) : nameFromKey(field);
}

/** A field that we do not know gets the control that suits the value it starts with. */
function controlFor({ item, power, kind, outcome, controls }: Editing, field: string): Field {
  const { text, number, flag, select } = controls;
  const [usual, stored, more] = [kind.fields[field], outcome[field], { label: labelFor(outcome, field) }];
  const value = typeof stored === "string" || typeof stored === "number" ? String(stored) : "";
  const min = kind.signed ? -LIMITS.amount : 0;
  switch (field) {
    case "amount":
      // What holds all the time is never rolled.
      if (kind.passive && typeof usual === "number") return number(field, value || 0, { ...more, min });
      return text(field, value || 0, { ...more, required: true, dataset: { amount: kind.signed ? "signed" : "" } });
    case "part": {
      const unnamed = ["", "random"].map((one) => option(one, `Editor.part.${one || unnamedPart(power, kind)}`));
      const general = unnamedPart(power, kind) === "random" && value !== "random" ? unnamed.slice(0, 1) : unnamed;
      return select(field, value, [...general, ...partOptions(item, power.target === "self", value)], more);
    }
    case "kind":
      return select(field, value || "physical", optionsIn(DAMAGE_KINDS), more);
    case "key":
      return select(field, value, conditionOptions(), more);
    case "attribute":
      return select(field, value || "agility", optionsOf(ATTRIBUTES, "Attribute"), more);
    case "turns":
      return number(field, value, { ...more, optional: true, min: 1, max: POWER_LIMITS.turns });
  }
  if (typeof usual === "boolean") return flag(field, stored === true, more);
  return typeof usual === "number" ? number(field, value, { ...more, min }) : text(field, value, more);
}

/** The context of one outcome in templates/item/power.hbs. Its fields are those that its kind lists. */
export function outcomeView(item: Item.Implementation, power: Power, outcome: PowerOutcome, path: string) {
  const kind = kindOf(outcome);
  if (!kind) return { name: outcome.type, warning: t("Editor.unknownOutcome"), fields: [] };
  const name = game.i18n.localize(kind.name);
  const editing = { item, power, kind, outcome, controls: controlsAt(path, name) };
  return {
    name,
    warning: !suitsTrigger(kind, power.trigger) && t("Editor.unsuited"),
    fields: Object.keys(kind.fields)
      .filter((field) => usesField(kind, outcome, field))
      .map((field) => controlFor(editing, field)),
  };
}

export const outcomesOnOffer = ({ trigger }: Power) =>
  optionsIn(Object.fromEntries(Object.entries(OUTCOME_KINDS).filter(([, kind]) => suitsTrigger(kind, trigger))));
