import { recordOf } from "../basics.ts";

/** The standard parts, in the order of the location die. */
export const PARTS = [
  "head",
  "throat",
  "torso",
  "leftArm",
  "rightArm",
  "leftHand",
  "rightHand",
  "leftLeg",
  "rightLeg",
  "leftFoot",
  "rightFoot",
] as const;
export type StandardPart = (typeof PARTS)[number];
export type PerPart = Record<StandardPart, number>;

/** The key of a standard part, or of one that a GM has added. */
export type Part = string;

export const isStandardPart = (key: string): key is StandardPart => PARTS.some((part) => part === key);

export const PART_LIMITS = { parts: 24, name: 40 } as const;
export const HANDS = ["leftHand", "rightHand"] as const;
export const IMPAIRS = ["none", "hands", "legs"] as const;

/** What a part is like, apart from its hit points and its share of random hits. */
export interface Traits {
  /** A GM's own words, or `""` for a standard part's usual name. */
  name: string;
  /** At 0 the creature is down. */
  vital: boolean;
  /** It takes double. */
  weak: boolean;
  /** Adds to the creature's natural armor. */
  armor: number;
  /** Where a hit goes once this part is at 0, or `""` if it goes no further. */
  inward: Part;
  /** What fails when it is at half. */
  impairs: (typeof IMPAIRS)[number];
}

export const ADDED_TRAITS: Traits = { name: "", vital: false, weak: false, armor: 0, inward: "torso", impairs: "none" };

const vital: Traits = { ...ADDED_TRAITS, vital: true, inward: "" };
const limb = (impairs: Traits["impairs"], inward: StandardPart): Traits => ({ ...ADDED_TRAITS, inward, impairs });

export const STANDARD_TRAITS: Record<StandardPart, Traits> = {
  head: vital,
  throat: vital,
  torso: vital,
  leftArm: limb("hands", "torso"),
  rightArm: limb("hands", "torso"),
  leftHand: limb("hands", "leftArm"),
  rightHand: limb("hands", "rightArm"),
  leftLeg: limb("legs", "torso"),
  rightLeg: limb("legs", "torso"),
  leftFoot: limb("legs", "leftLeg"),
  rightFoot: limb("legs", "rightLeg"),
};

const usualTraits = (part: Part): Traits => (isStandardPart(part) ? STANDARD_TRAITS[part] : ADDED_TRAITS);

/** How a creature's parts differ from the usual. Cards remember it, so it holds nothing else. It is never changed. */
export type Oddities = Readonly<Record<Part, Partial<Traits>>>;

const TRAIT_NAMES = ["name", "vital", "weak", "armor", "inward", "impairs"] as const;

/** Undefined for a body with nothing odd about it. An added part is always listed. */
export function odditiesOf(parts: Record<Part, Traits>): Oddities | undefined {
  const odd = Object.entries(parts).flatMap(([part, traits]) => {
    const differing = TRAIT_NAMES.filter((name) => traits[name] !== usualTraits(part)[name]);
    const own = Object.fromEntries(differing.map((name) => [name, traits[name]]));
    return differing.length > 0 || !isStandardPart(part) ? [[part, own] as const] : [];
  });
  return odd.length > 0 ? Object.fromEntries(odd) : undefined;
}

function newLayout(oddities: Oddities) {
  const parts = [...new Set<Part>([...PARTS, ...Object.keys(oddities)])];
  const traits = new Map(parts.map((part) => [part, { ...usualTraits(part), ...oddities[part] }]));
  const impairing = recordOf(IMPAIRS, (what) => parts.filter((part) => traits.get(part)?.impairs === what));
  return {
    parts,
    traits,
    vitals: parts.filter((part) => traits.get(part)?.vital),
    upperLimbs: impairing.hands,
    lowerLimbs: impairing.legs,
    /** Not the feet, which hang from a leg. */
    legs: impairing.legs.filter((part) => !impairing.legs.includes(traits.get(part)?.inward ?? "")),
  };
}
type Layout = ReturnType<typeof newLayout>;

const STANDARD_LAYOUT = newLayout({});
const layouts = new WeakMap<Oddities, Layout>();

export interface Shaped {
  oddities?: Oddities;
}

/** A creature's parts, those that it lacks too, sorted by what they do. A forecast asks millions of times. */
export function layoutOf({ oddities }: Shaped): Layout {
  if (!oddities) return STANDARD_LAYOUT;
  let layout = layouts.get(oddities);
  if (!layout) layouts.set(oddities, (layout = newLayout(oddities)));
  return layout;
}

export const traitsOf = (creature: Shaped, part: Part): Traits => layoutOf(creature).traits.get(part) ?? ADDED_TRAITS;

/** The name that a GM gave a part, if any. */
export const ownNameOf = ({ oddities }: Shaped, part: Part): string | undefined => oddities?.[part]?.name;

/** `random` and `cranial` are written where a part's key could be. */
export const isKeyForAdded = (key: string): boolean =>
  /^[a-z][a-zA-Z\d]*$/.test(key) &&
  key.length <= PART_LIMITS.name &&
  !isStandardPart(key) &&
  !["random", "cranial", "prototype"].includes(key) &&
  !(key in Object.prototype);

/** `Upper left claw` is `upperLeftClaw`. A name without Latin letters gives `""`. */
export function keyFor(name: string): string {
  const words =
    name
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const key = words.map((word, index) => (index > 0 ? word.charAt(0).toUpperCase() + word.slice(1) : word)).join("");
  return /^[a-z]/.test(key) ? key : "";
}

/** The other way: `upperLeftClaw` is `Upper left claw`. */
export const nameFromKey = (key: Part): string =>
  key.charAt(0).toUpperCase() + key.slice(1).replace(/[A-Z]|\d+/g, (start) => ` ${start.toLowerCase()}`);
