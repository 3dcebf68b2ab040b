import { resistancesOf } from "../../../actions/attack/threats.ts";
import { cure, passRound } from "../../../actions/creature/conditions.ts";
import { resist } from "../../../actions/items/powers.ts";
import { briefly, conditionName } from "../../../data/conditions.ts";
import type { CreatureActor } from "../../../data/guards.ts";
import { Refusal, t } from "../../../i18n.ts";
import { conditionRule } from "../../../rules/creature/conditions.ts";
import { ownNameOf } from "../../../rules/creature/parts.ts";
import { askCondition } from "../../conditions/inflict.ts";
import { mayPassRound, wayOutButtons } from "../../conditions/ways-out.ts";
import { describeCondition } from "../../conditions/words.ts";
import { promptResistance } from "../../dialogs/resist.ts";
import { selectedSelf } from "../../dialogs/which-token.ts";
import { powerName } from "../../powers/words.ts";

// Conditions, the ways out of them, and powers that wait to be resisted, as the actor sheet shows them.

export function afflictionsOf(actor: CreatureActor) {
  const { conditions } = actor.system;
  return {
    afflictions: conditions.map((condition) => {
      const rule = conditionRule(condition.key);
      const name = conditionName(condition, ownNameOf(actor.system, condition.part ?? ""));
      const id = `${condition.key} ${condition.part}`;
      return { id, key: condition.key, name: briefly(name, condition.turns), text: rule && describeCondition(rule) };
    }),
    waysOut: wayOutButtons(actor),
    mayPassRound: conditions.length > 0 && mayPassRound(actor),
    resistances: (actor.isOwner ? resistancesOf(actor) : []).map(({ asked: { serial, cast } }) => ({
      serial,
      text: t("Affliction.mustResist", {
        power: powerName(cast.power),
        attribute: t(`Attribute.${cast.power.resist?.attribute}`),
        targetNumber: cast.power.resist?.targetNumber ?? 0,
      }),
    })),
  };
}

interface Press {
  actor: CreatureActor;
  target: HTMLElement;
  shift: boolean;
}

function resistanceAt({ actor, target }: Press) {
  const waiting = resistancesOf(actor).find(({ asked }) => asked.serial === Number(target.dataset.serial));
  if (!waiting) throw new Refusal("alreadyAnswered");
  return waiting;
}

export const AFFLICTION_COMMANDS: Record<string, (press: Press) => Promise<unknown>> = {
  inflict: ({ actor }) => askCondition(selectedSelf(actor)),
  cure: ({ actor, target }) => cure(actor, target.dataset.condition ?? ""),
  passRound: ({ actor }) => passRound(actor),
  getFree({ actor, target, shift }) {
    const way = wayOutButtons(actor).find(({ id }) => id === target.dataset.key);
    if (!way) throw new Refusal("noWayOut");
    return way.take(shift);
  },
  resist(press) {
    const { card, asked } = resistanceAt(press);
    return promptResistance(card, press.actor, asked, { fast: !press.shift });
  },
  giveIn(press) {
    const { card, asked } = resistanceAt(press);
    return resist(card, press.actor, null, asked.serial);
  },
};
