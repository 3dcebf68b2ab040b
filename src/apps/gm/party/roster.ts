import { partNameOn } from "../../../data/anatomy.ts";
import { briefly, conditionName, summaryOf } from "../../../data/conditions.ts";
import { isCreature, itemsOf, spareRounds, type CreatureActor } from "../../../data/guards.ts";
import { fearName } from "../../../data/naming.ts";
import { t } from "../../../i18n.ts";
import { gaugeOf, isHalved, presentParts } from "../../../rules/creature/body.ts";
import { miniFigure } from "../../body/figure.ts";

function gunsOf(actor: CreatureActor) {
  return itemsOf(actor, "firearm").map((gun) => ({ name: gun.name, ...gun.system.loaded, spare: spareRounds(gun) }));
}

export function memberRow(actor: CreatureActor) {
  const { sanity, adrenaline, ailments, fear, dead, down } = actor.system;
  const wounded = presentParts(actor.system)
    .map((part) => ({ name: partNameOn(actor.system, part), ...gaugeOf(actor.system, part) }))
    .filter(({ value, max }) => value < max);
  return {
    id: actor.id,
    uuid: actor.uuid,
    name: actor.name,
    figure: miniFigure(actor.system),
    status: down && t(dead ? "Status.dead" : actor.system.dying ? "Status.dying" : "Status.down"),
    conditions: (dead ? [] : summaryOf(actor.system)).map((one) => briefly(conditionName(one), one.turns)),
    wounds: wounded.map((part) => ({ ...part, halved: isHalved(part) })),
    sanity,
    ailment: ailments.map((ailment) => t(`Ailment.${ailment}`)).at(-1),
    adrenaline,
    guns: gunsOf(actor),
    fear: ailments.includes("fear") && {
      name: fearName(actor),
      present: fear.present,
    },
  };
}

/** Each kind of creature on the scene that costs Sanity to see. */
export function horrorsOnScene(): { name: string; cost: number }[] {
  const actors: unknown[] = (game.scenes.viewed ?? game.scenes.active)?.tokens.map(({ actor }) => actor) ?? [];
  const horrors = actors
    .filter(isCreature)
    .map(({ name, system }) => ({ name, cost: system.sanityCost }))
    .filter(({ cost }) => cost > 0);
  return [...new Map(horrors.map((horror) => [`${horror.name} ${horror.cost}`, horror])).values()];
}
