import { LIMITS, sum } from "../basics.ts";
import { Refusal } from "../refusal.ts";
import { BODY_PLANS, type Plan } from "./body-plans.ts";
import { gaugeOf, hasPart, HUMAN_HIT_FACES, mainPart, presentParts, type Bodied } from "./body.ts";
import {
  ADDED_TRAITS,
  isKeyForAdded,
  keyFor,
  layoutOf,
  PART_LIMITS,
  PARTS,
  STANDARD_TRAITS,
  type Part,
  type PerPart,
  type Traits,
} from "./parts.ts";

// What a GM does to a body. Each function says what would change, and changes nothing.

export const ADDED_PART = { hitPoints: 8, faces: 2 };

export type PartChanges = Record<Part, Partial<Traits & { value: number; max: number; faces: number }>>;

/** A part's name as the GM reads it. A standard part's depends on the language. */
type Naming = (part: Part) => string;

export interface Wanted extends Pick<Traits, "name" | "vital" | "weak" | "armor" | "impairs"> {
  count: number;
  hitPoints: number;
}

const REMOVED = { value: 0, max: 0 };

export function mustHaveRoom(count: number): void {
  if (count > PART_LIMITS.parts) throw new Refusal("tooManyParts", { count, limit: PART_LIMITS.parts });
}

const isSameName = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

/** Several of a kind are numbered, and so is one whose name is taken. */
function freeNames({ name, count }: Wanted, taken: string[]): string[] {
  const isFree = (tried: string) => !taken.some((other) => isSameName(other, tried));
  if (count === 1 && isFree(name)) return [name];
  const names: string[] = [];
  for (let number = isFree(name) ? 1 : 2; names.length < count; number++)
    if (isFree(`${name} ${number}`)) names.push(`${name} ${number}`);
  return names;
}

/** A removed part's key is used again only for the same name, since powers may still belong to it. */
function freeKey(creature: Bodied, name: string, taken: Part[]): Part {
  const own = keyFor(name);
  if (isKeyForAdded(own) && !hasPart(creature, own) && !taken.includes(own)) return own;
  const known = [...layoutOf(creature).parts, ...taken];
  let number = 1;
  while (known.includes(`part${number}`)) number++;
  return `part${number}`;
}

/** The name of a standard part that the creature lacks gives it that part back. */
export function addParts(creature: Bodied, wanted: Wanted, nameOf: Naming): PartChanges {
  const { name: _name, count, hitPoints, ...traits } = wanted;
  const present = presentParts(creature);
  mustHaveRoom(present.length + count);
  const gauge = { value: hitPoints, max: hitPoints };
  const changes: PartChanges = {};
  for (const name of freeNames(wanted, present.map(nameOf))) {
    const standard = PARTS.find((part) => !hasPart(creature, part) && isSameName(nameOf(part), name));
    if (standard) {
      const { vital, impairs } = STANDARD_TRAITS[standard];
      const usual = { vital: traits.vital || vital, impairs: traits.impairs === "none" ? impairs : traits.impairs };
      changes[standard] = { ...traits, ...usual, ...gauge, faces: HUMAN_HIT_FACES[standard] };
    } else {
      const inward = traits.vital ? "" : mainPart(creature);
      const part = freeKey(creature, name, Object.keys(changes));
      changes[part] = { ...ADDED_TRAITS, ...traits, ...gauge, name, inward, faces: ADDED_PART.faces };
    }
  }
  return changes;
}

export function removePart(creature: Bodied, part: Part): PartChanges {
  if (presentParts(creature).every((other) => other === part)) throw new Refusal("lastPart");
  return { [part]: REMOVED };
}

/** Added parts stay, and so do the standard ones that the plan has. New ones are as tough as those that it has now. */
export function followPlan(creature: Bodied, plan: Plan, human: PerPart): PartChanges {
  const had = PARTS.filter((part) => hasPart(creature, part));
  mustHaveRoom(presentParts(creature).length - had.length + BODY_PLANS[plan].length);
  const toughness = sum(had.map((part) => gaugeOf(creature, part).max)) / sum(had.map((part) => human[part]));
  const changes: PartChanges = {};
  for (const part of PARTS) {
    const max = Math.min(LIMITS.amount, Math.ceil(human[part] * (Number.isFinite(toughness) ? toughness : 1)));
    if (!BODY_PLANS[plan].includes(part)) changes[part] = { ...REMOVED, faces: 0 };
    else if (!had.includes(part)) changes[part] = { value: max, max, faces: HUMAN_HIT_FACES[part] };
  }
  return changes;
}
