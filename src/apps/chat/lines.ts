import { partName } from "../../data/anatomy.ts";
import { conditionName } from "../../data/conditions.ts";
import { isItem } from "../../data/guards.ts";
import { creatureAt, documentAt } from "../../data/lookup.ts";
import type { Entry, Line } from "../../data/messages.ts";
import { damageKindName, damageSeen, isKnown } from "../../data/naming.ts";
import { subjectOf, type Subject } from "../../data/subject.ts";
import { t, words } from "../../i18n.ts";
import type { Attribute, Gauge } from "../../rules/basics.ts";
import type { GameEvent } from "../../rules/combat/events.ts";
import type { Condition } from "../../rules/creature/conditions.ts";
import { FEARS } from "../../rules/creature/sanity.ts";
import { amountText } from "../../rules/dice/amount.ts";
import { succeeds } from "../../rules/dice/check.ts";
import type { Modifier } from "../../rules/dice/pool.ts";
import type { PoolResult } from "../../rules/dice/rolling.ts";
import type { HeldPower } from "../../rules/powers/power.ts";
import { describeRelease } from "../../rules/powers/sentence.ts";
import { inexactKey } from "../../writer/revert.ts";
import { durationOf, powerName, sentenceOf } from "../powers/words.ts";

// Each of the resolver's events as the lines of a card. A line is a key below `TERMINALS.Entry`, and its values.

type Said = Line & { roll?: PoolResult & { attribute: Attribute } };
type Of<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;

const left = (part: string, gauge: Gauge): Said => ({ key: "left", values: { part, ...gauge }, secret: true });
const rounds = (loaded: Gauge): Said => ({ key: "loaded", values: { ...loaded }, secret: true });
const warning = (key: string): Said[] => [{ key, tone: "warn" }];

function woundLines({ wound, left: gauge, subject }: Of<"wounded">): (Said | false | null | undefined)[] {
  const { damage, passed, doubled, scaled, absorbed, armor, impairs = "none", sanityLost } = wound;
  const part = partName(wound.part, wound.partName);
  if (!isKnown(subject))
    return [{ key: "woundUnknown", values: { part, damage: damageSeen(subject, wound) }, tone: "harm" }];
  const values = { part, damage, absorbed, through: damage - absorbed };
  return [
    passed && { key: "inward", values: { part, from: partName(passed.part, passed.partName) } },
    doubled !== undefined && { key: "weakSpot", values: { part, from: doubled, damage: scaled?.from ?? damage } },
    scaled && {
      key: `scaled.${damage > scaled.from ? "up" : damage > 0 ? "down" : "none"}`,
      values: { damage, from: scaled.from, kind: damageKindName(scaled.kind) },
    },
    { key: absorbed > 0 ? "woundThroughArmor" : "wound", values, tone: "harm" },
    armor && {
      key: armor.left > 0 ? "armorWorn" : "armorBroken",
      values: { item: armor.name, left: armor.left },
      secret: armor.left > 0,
    },
    impairs !== "none" && { key: `${impairs}Impaired`, values },
    sanityLost > 0 && { key: "headWound", values: { amount: sanityLost }, tone: "mind" },
    gauge && left(part, gauge),
  ];
}

function sanityLines({ change, amount, left: sanity }: Of<"sanity">): Said[] {
  if (sanity.max === 0) return [{ key: "mindless", secret: true }];
  const [gain, loss] = amount === 0 ? ["sanityAtMost", "sanityAtZero"] : ["sanityGained", "sanityLost"];
  return [
    { key: change === 0 ? "sanityKept" : change > 0 ? gain : loss, values: { amount }, tone: "mind" },
    { key: "sanityLeft", values: { ...sanity }, secret: true },
  ];
}

function checkLine({ attribute, roll, targetNumber }: Of<"checked">): Said[] {
  const key = targetNumber === null ? "checked" : succeeds(roll.total, targetNumber) ? "passed" : "failed";
  const values = { total: roll.total, targetNumber: targetNumber ?? 0 };
  return [{ key, values, terms: { attribute: `Attribute.${attribute}` }, roll: { ...roll, attribute } }];
}

function conditionLine(
  key: string,
  { condition, partName: own }: { condition: Condition; partName?: string },
  tone?: Line["tone"],
): Said[] {
  return [{ key, tone, values: { condition: conditionName(condition, own), duration: durationOf(condition) } }];
}

function isVeiledArmor({ item }: HeldPower, bearer: string): boolean {
  const actor = creatureAt(bearer);
  return isItem(documentAt(item.id), "armor") && actor !== null && !isKnown(subjectOf(actor));
}

function sourceOf(power: HeldPower, bearer: Subject): string {
  if (isVeiledArmor(power, bearer.uuid)) return t("Card.someGear");
  return power.trigger === "use" ? power.item.name : powerName(power);
}

function powerLines({ power, subject, released }: Of<"power">): (Said | false)[] {
  if (released)
    return [{ key: "released", values: { item: powerName(power), result: describeRelease(power, { words }) } }];
  return [
    { key: power.trigger === "use" ? "used" : "setOff", values: { item: sourceOf(power, subject) } },
    power.outcomes.length > 0 && {
      key: "sentence",
      values: { sentence: sentenceOf(power) },
      aside: true,
      secret: !isKnown(subject),
    },
  ];
}

const LINES: { [Type in GameEvent["type"]]: (event: Of<Type>) => (Said | false | null | undefined)[] } = {
  wounded: woundLines,
  down: () => [{ key: "down", tone: "harm" }],
  dying: ({ turns }) => [{ key: turns > 1 ? "dying" : "dyingNext", values: { turns }, tone: "harm" }],
  steadied: () => [{ key: "steadied" }],
  killed: () => [{ key: "killed", tone: "harm" }],
  healed: ({ part, partName: own, amount, left: gauge }) => [
    { key: "healed", values: { part: partName(part, own), amount } },
    left(partName(part, own), gauge),
  ],
  sanity: sanityLines,
  ailment({ ailment, fear }) {
    const named = FEARS.some((key) => key === fear) ? { terms: { fear: `Fear.${fear}` } } : { values: { fear } };
    return [{ key: `arrived.${ailment}`, tone: "mind", ...named }];
  },
  ailmentLifted: ({ ailment }) => [{ key: "lifted", terms: { ailment: `Ailment.${ailment}` }, tone: "mind" }],
  adrenaline: ({ amount }) => [
    { key: amount < 0 ? "adrenalineLost" : "adrenalineGained", values: { amount: Math.abs(amount) } },
  ],
  conditionGained: (event) => conditionLine("conditionGained", event, "harm"),
  conditionLasts: (event) => conditionLine("conditionLasts", event),
  conditionEnded: (event) => conditionLine(`conditionEnded.${event.reason}`, event),
  rested: ({ night }) => [night ? { key: "safeNight", values: { ...night } } : { key: "rested" }],
  fired: (event) => [event.rounds > 0 && rounds(event.loaded)],
  reloaded: ({ item, loaded }) => [{ key: "reloaded", values: { item } }, rounds(loaded)],
  repaired: ({ item, subject }) => [{ key: "repaired", values: { item }, secret: !isKnown(subject) }],
  streamEnded: ({ reason }) => [{ key: `streamEnds.${reason}` }],
  switchedOn: ({ item, minutes }) => [{ key: minutes > 0 ? "switchedOn" : "switchedOff", values: { item, minutes } }],
  secondAction: () => warning("secondAction"),
  outOfTurn: () => warning("outOfTurn"),
  unpaid: () => warning("unpaid"),
  warning: (event) => warning(event.warning),
  moved: ({ feet }) => [
    {
      key: feet === null ? "stepped" : feet > 0 ? "pushed" : feet < 0 ? "pulled" : "unmoved",
      values: { feet: Math.abs(feet ?? 0) },
    },
  ],
  checked: checkLine,
  psychosis: ({ face, stirs }) => [
    {
      key: face === null ? "psychosisFear" : stirs ? "psychosisStirs" : "psychosisQuiet",
      values: { face: face ?? 0 },
      tone: "mind",
    },
  ],
  power: powerLines,
  rolled: ({ amount, faces, total }) => [
    {
      key: faces.length === 1 && faces[0] === Math.abs(total) ? "rolledOne" : "rolled",
      values: { amount: amountText(amount), faces: faces.join(", "), total: Math.abs(total) },
      aside: true,
    },
  ],
  roundPassed: () => [{ key: "roundPassed" }],
  spared: () => [{ key: "spared" }],
  lockTried: ({ container, way, opened }) => [{ key: `lock.${opened ? way : "holds"}`, values: { container } }],
  improvised: ({ amount }) => [{ key: "risky", values: { face: amount } }],
  otherAction: ({ text }) => [{ key: text ? "other" : "otherUnsaid", values: { text } }],
  inexact: ({ path, amount }) => [
    { key: "inexact", terms: { what: inexactKey(path) }, values: { amount }, tone: "warn" },
  ],
  asked: ({ asks, cast: { power, bearer } }) => [
    asks === "resist" &&
      power.resist && {
        key: "mustResist",
        values: {
          item: isVeiledArmor(power, bearer.uuid) ? t("Card.someGear") : powerName(power),
          targetNumber: power.resist.targetNumber,
        },
        terms: { attribute: `Attribute.${power.resist.attribute}` },
        tone: "warn",
      },
  ],
  // An attack's own rows tell of these.
  hit: () => [],
  missed: () => [],
  dodged: () => [],
  consumed: () => [],
};

function eventLines<Type extends GameEvent["type"]>(type: Type, event: Of<Type>): Said[] {
  return LINES[type](event).flatMap((line) => line || []);
}

/** Format 1 kept a line's dice as text. */
function withOldDice(line: Line): Said {
  const { modifiers }: { modifiers?: Modifier[] } = Object(line);
  const faces = String(line.values?.faces).match(/\d+/g)?.map(Number) ?? [];
  return modifiers
    ? { ...line, roll: { modifiers, faces, total: Number(line.values?.total), attribute: "willpower" } }
    : line;
}

export function linesOf(entry: Entry): Said[] {
  if (entry.type === undefined) return [withOldDice(entry)];
  // Even a line about "Unknown" would give away that something is there.
  return eventLines(entry.type, entry).map((line) => ({
    ...line,
    subject: entry.subject,
    secret: line.secret || entry.unseen,
  }));
}
