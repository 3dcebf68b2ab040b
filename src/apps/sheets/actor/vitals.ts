import { threatsTo } from "../../../actions/attack/threats.ts";
import type { CreatureActor } from "../../../data/guards.ts";
import { fearName } from "../../../data/naming.ts";
import { t } from "../../../i18n.ts";
import { ATTRIBUTES } from "../../../rules/basics.ts";
import { turnsToLive } from "../../../rules/creature/fading.ts";
import { AILMENT_LINES, AILMENTS } from "../../../rules/creature/sanity.ts";
import { rollModifiers } from "../../../rules/dice/check.ts";
import { poolFormula, poolOf } from "../../../rules/dice/pool.ts";
import { figureOf } from "../../body/figure.ts";
import { powerName } from "../../powers/words.ts";
import { fieldsOf } from "../fields.ts";
import { lostPowers } from "./anatomy.ts";

/** A longer track would not fit, and is left to its number. */
const LONGEST_TRACK = 20;

function attributesOf(actor: CreatureActor) {
  const { roller } = actor.system;
  return ATTRIBUTES.map((attribute) => {
    // No specialty: that is chosen for each roll.
    const pool = poolOf(rollModifiers({ ...roller, specialties: [] }, { attribute }));
    const name = t(`Attribute.${attribute}`);
    const field = fieldsOf(actor).number(`attributes.${attribute}`, { of: name, label: t("Field.score") });
    return { field, attribute, name, dice: poolFormula(pool) };
  });
}

function trackOf({ system: { sanity } }: CreatureActor) {
  if (sanity.max > LONGEST_TRACK) return [];
  return Array.from({ length: sanity.max + 1 }, (_, point) => ({
    point,
    held: point > 0 && point <= sanity.value,
    current: point === sanity.value,
    marked: Object.values(AILMENT_LINES).includes(point),
  }));
}

/** Where each ailment begins, the lowest first, as on the track. */
export const sanityMarks = (): string[] =>
  AILMENTS.toReversed().map((ailment) => t(`Sheet.mark.${ailment}`, { line: AILMENT_LINES[ailment] }));

/** What is wrong with a creature, in words, the worst first. */
function conditionsOf(actor: CreatureActor) {
  const { isDead: dead, down, unaware, impairments, ailments, load } = actor.system;
  const { hands, grip, legs, crawling } = impairments;
  const bodily = {
    dead,
    dying: actor.system.dying,
    steadied: down && !dead && actor.system.steadied,
    down: down && !dead,
    crawling,
    legs: legs && !crawling,
    hands,
    grip,
    unaware,
    overloaded: load.overloaded,
  };
  const turns = turnsToLive(actor.system);
  const words = (id: string) => ({ id, name: t(`Condition.${id}.name`), text: t(`Condition.${id}.text`, { turns }) });
  return [
    ...Object.entries(bodily)
      .filter(([, holds]) => holds)
      .map(([id]) => words(id)),
    ...lostPowers(actor),
    ...ailments.toReversed().map((id) => ({ ...words(id), mental: true })),
  ];
}

/** The part of the sheet that is always in view. */
export function vitalsOf(actor: CreatureActor) {
  const { system } = actor;
  const { sanity, adrenaline, ailments } = system;
  const { number, flag } = fieldsOf(actor);
  const mind = ailments.at(-1) ?? "sound";
  const fear = fearName(actor);
  return {
    figure: figureOf(system.creature, { numbers: true, action: "openPart" }),
    attributes: attributesOf(actor),
    sanity: sanity.max > 0 && {
      field: number("sanity.value"),
      max: sanity.max,
      track: trackOf(actor),
      marks: sanityMarks(),
    },
    adrenaline: adrenaline.max + adrenaline.value > 0 && {
      field: number("adrenaline.value", { overflows: true }),
      max: adrenaline.max,
    },
    fear: ailments.includes("fear") && { field: flag("fear.present"), text: fear && t("Sheet.fears", { fear }) },
    conditions: conditionsOf(actor),
    threats: actor.isOwner
      ? threatsTo(actor).map(({ card, hits, reactions, attacker, weapon, partName, total }) => ({
          id: card.id,
          reactions: reactions.map((power) => ({ id: power.id, name: powerName(power) })),
          text: t(hits > 1 ? "Volley.threat" : "Sheet.threat", {
            count: hits,
            attacker,
            weapon: weapon || t("Unarmed"),
            part: partName,
            total: total ?? "?",
          }),
        }))
      : [],
    canDodge: system.canDodge,
    neverDodges: system.neverDodges,
    speed: system.speed,
    mind,
    fray: sanity.max > 0 ? Math.max(0, 1 - sanity.value / sanity.max).toFixed(2) : 0,
    heading: t(mind === "sound" ? `Sheet.heading.${actor.type}` : `Sheet.heading.${mind}`),
  };
}
