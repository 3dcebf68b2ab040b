import * as v from "valibot";
import { isOurItem, ITEM_TYPES, type CreatureActor } from "../../data/guards.ts";
import { tokenAt } from "../../data/lookup.ts";
import type { Card } from "../../data/messages.ts";
import { parse } from "../../data/parse.ts";
import { minutesLeft, powersOn } from "../../data/powers.ts";
import { Refusal } from "../../i18n.ts";
import type { Point } from "../../rules/combat/geometry.ts";
import type { Part } from "../../rules/creature/parts.ts";
import { parseAmount } from "../../rules/dice/amount.ts";
import { NO_CHOICES, rollModifiers, type RollChoices } from "../../rules/dice/check.ts";
import { rollDamage, rollPool } from "../../rules/dice/rolling.ts";
import type { Asked } from "../../rules/powers/cast.ts";
import { trainingOf } from "../../rules/powers/outcomes/treat.ts";
import type { HeldPower } from "../../rules/powers/power.ts";
import { mustBeUsable } from "../../rules/powers/use.ts";
import { authorize, defineAction } from "../../writer/actions.ts";
import { carried, ownerOf } from "./carried.ts";
import { act, play } from "../play.ts";
import { BodyPart, Choices, Place } from "../schemas.ts";
import type { Token } from "../space/measure.ts";
import { rehearse } from "../stage.ts";

const UseOrder = v.object({
  power: v.string(),
  target: v.string(),
  point: v.nullable(Place),
  part: v.nullable(BodyPart),
  risky: v.boolean(),
});

const requestUse = defineAction({
  kind: "use",
  payload: UseOrder,
  plan: (job) => act(job, { type: "use", ...job.payload }),
});

export const usablePowers = (item: unknown): HeldPower[] =>
  isOurItem(item) ? powersOn(item).filter(({ trigger }) => trigger === "use") : [];

export interface UseOptions {
  /** Its place among the item's powers that can be used. The default is the first. */
  power?: number;
  target?: Token | CreatureActor | null;
  point?: Point | null;
  part?: Part | null;
  risky?: boolean;
}

export async function use(item: Item.Implementation, options: UseOptions = {}) {
  const { target, point = null, part = null, risky = false } = options;
  const [actor, power] = [ownerOf(item), usablePowers(item)[options.power ?? 0]];
  if (!power) throw new Refusal("nothingToUse", { item: item.name });
  const order = parse(UseOrder, { power: power.id, target: target?.uuid ?? "", point, part, risky });
  const { stage, fighter } = rehearse(actor);
  authorize(game.user, actor);
  mustBeUsable(stage, fighter, order);
  const dice = risky && parseAmount(trainingOf(fighter)?.amount ?? "")?.dice;
  return requestUse(order, { actor, roll: dice ? rollDamage(dice, "risky") : undefined });
}

const requestSwitchOff = defineAction({
  kind: "switchOff",
  gmOnly: true,
  payload: v.object({ item: v.string() }),
  plan(job) {
    const { uuid, name, system } = carried(job.actor, job.payload.item, ...ITEM_TYPES);
    if (minutesLeft(system) === 0) throw new Refusal("notRunning", { item: name });
    const now = game.time.worldTime;
    return act(job, { type: "impact", impact: { type: "switchOn", item: uuid, name, now, minutes: 0 } });
  },
});

/** Ends the time that a power has left an item working for. */
export const switchOff = (item: Item.Implementation) => requestSwitchOff({ item: item.uuid }, { actor: ownerOf(item) });

/** The questions that a card's powers still wait on. */
export const questionsOn = ({ system }: Card): Asked[] =>
  system.state === "waiting" ? system.entries.filter((entry) => entry.type === "asked") : [];

const requestResistance = defineAction({
  kind: "resist",
  amends: true,
  payload: v.object({ serial: v.number(), choices: v.nullable(Choices) }),
  plan: (job) => play(job, () => ({ type: "resist", uuid: job.actor.uuid, ...job.payload })),
});

/** Answers the first power on a card that waits for an actor to resist it. With `choices` null, it is not resisted. */
export async function resist(
  card: Card,
  actor: CreatureActor,
  choices: RollChoices | null = NO_CHOICES,
  serial?: number,
) {
  const asked = questionsOn(card).find(
    (one) => one.asks === "resist" && one.subject.uuid === actor.uuid && one.serial === (serial ?? one.serial),
  );
  const against = asked?.cast.power.resist;
  if (!against) throw new Refusal("alreadyAnswered");
  const roll = choices ? rollPool(rollModifiers(actor.system.roller, against, choices), "resist") : undefined;
  return requestResistance({ serial: asked.serial, choices }, { actor, token: tokenAt(asked.token), card, roll });
}

const requestExposure = defineAction({
  kind: "expose",
  gmOnly: true,
  amends: true,
  payload: v.object({ exposed: v.array(v.string()) }),
  plan: (job) => play(job, () => ({ type: "expose", ...job.payload })),
});

/** Sends a power that travels by a sense on to those, by UUID, who perceive it. */
export const expose = (card: Card, exposed: string[]) => requestExposure({ exposed }, { card });
