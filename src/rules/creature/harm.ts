import { copyGauge, drain, recordOf, type Gauge } from "../basics.ts";
import { gaugeOf, hasPart, isDown, isHalved, landingPart, type Anatomy, type Body, type Bodied } from "./body.ts";
import { layoutOf, ownNameOf, traitsOf, type Part, type Traits } from "./parts.ts";

/** Each kind's name: words, or their key in a language file. A module adds its own. */
export const DAMAGE_KINDS: Record<string, { name: string }> = recordOf(
  ["physical", "fire", "acid", "shock", "psychic"],
  (kind) => ({ name: `TERMINALS.DamageKind.${kind}` }),
);

/** What a creature may take of a kind of damage. */
export const RESISTANCES = [0, 0.5, 1, 2] as const;

/** How a hit is dealt, apart from where and how hard. */
export interface Manner {
  /** Physical, if it is left out. */
  kind?: string;
  /** Comes off the reduction of the armor that is hit. */
  piercing?: number;
  ignoreArmor?: boolean;
  noWear?: boolean;
}

export interface Armor {
  id: string;
  name: string;
  covers: readonly Part[];
  reduction: number;
  durability: Gauge;
  /** Goes over another piece, and never wears. */
  layered: boolean;
}

/** A working copy of whoever can be hurt. The functions here write their results into it. */
export interface Creature extends Anatomy {
  naturalArmor: number;
  /** What each kind of damage is multiplied by, where that is not 1. */
  resistances: Partial<Record<string, number>>;
  /** Worn pieces only. */
  armor: readonly Armor[];
  sanity: Gauge;
}

export interface Wound {
  part: Part;
  /** What a GM then called it. */
  partName?: string;
  /** The part that was hit, if it was already at 0 and passed the hit inward. */
  passed?: { part: Part; partName?: string };
  /** What met the armor. */
  damage: number;
  /** On a weak spot: the damage before it was doubled. */
  doubled?: number;
  /** Where a resistance changed it: the kind, and the damage before. */
  scaled?: { kind: string; from: number };
  absorbed: number;
  /** Hit points really lost, which stop at 0. */
  taken: number;
  /** The piece that this hit wore, with the hits that it has left. */
  armor: { name: string; left: number } | null;
  halved: boolean;
  /** What fails for it, if it was halved. */
  impairs?: Traits["impairs"];
  downed: boolean;
  sanityLost: number;
}

export const copyArmor = (piece: Armor): Armor => ({ ...piece, durability: copyGauge(piece.durability) });

export const copyBody = (creature: Bodied): Body =>
  recordOf(layoutOf(creature).parts, (part) => copyGauge(gaugeOf(creature, part)));

export function copyCreature(creature: Creature): Creature {
  return {
    hitFaces: creature.hitFaces,
    oddities: creature.oddities,
    naturalArmor: creature.naturalArmor,
    body: copyBody(creature),
    armor: creature.armor.map(copyArmor),
    resistances: creature.resistances,
    sanity: copyGauge(creature.sanity),
  };
}

/** The reduction on a part, and the piece that a hit there would wear. */
export function protectionOf(creature: Creature, part: Part) {
  let reduction = creature.naturalArmor + traitsOf(creature, part).armor;
  let piece: Armor | undefined;
  for (const worn of creature.armor) {
    if (worn.durability.value <= 0 || !worn.covers.includes(part)) continue;
    if (worn.layered) reduction += worn.reduction;
    else if (!piece || worn.reduction > piece.reduction) piece = worn;
  }
  return { reduction: reduction + (piece?.reduction ?? 0), piece };
}

const WEAK_SPOT = 2;
const NO_PROTECTION = { reduction: 0, piece: undefined };

/** What a hit would do on a part, up to its hit points. It changes nothing. */
export function meeting(creature: Creature, part: Part, dealt: number, manner: Manner) {
  const { kind = "physical", piercing = 0, ignoreArmor } = manner;
  const found = traitsOf(creature, part).weak ? dealt * WEAK_SPOT : dealt;
  const damage = Math.floor(found * (creature.resistances[kind] ?? 1));
  const { reduction, piece } = ignoreArmor || damage <= 0 ? NO_PROTECTION : protectionOf(creature, part);
  return { kind, found, damage, piece, absorbed: Math.min(damage, Math.max(0, reduction - piercing)) };
}

/** Lands one hit: a weak spot, resistance, armor and its wear, the part's hit points, then Sanity. */
export function strike(creature: Creature, aimed: Part, dealt: number, manner: Manner = {}): Wound {
  const part = landingPart(creature, aimed);
  const gauge = gaugeOf(creature, part);
  const { kind, found, damage, absorbed, piece: met } = meeting(creature, part, dealt, manner);
  const piece = manner.noWear ? undefined : met;
  const wasDown = isDown(creature);
  const wasHalved = isHalved(gauge);

  if (piece) drain(piece.durability, 1);
  const taken = drain(gauge, damage - absorbed);
  const halved = !wasHalved && isHalved(gauge);
  return {
    part,
    partName: ownNameOf(creature, part),
    passed:
      part !== aimed && hasPart(creature, aimed) ? { part: aimed, partName: ownNameOf(creature, aimed) } : undefined,
    damage,
    doubled: found === dealt ? undefined : dealt,
    scaled: damage === found ? undefined : { kind, from: found },
    absorbed,
    taken,
    armor: piece ? { name: piece.name, left: piece.durability.value } : null,
    halved,
    impairs: halved ? traitsOf(creature, part).impairs : undefined,
    downed: !wasDown && isDown(creature),
    sanityLost: halved && part === "head" ? drain(creature.sanity, 1) : 0,
  };
}

/** Each bullet is its own hit for armor and wear. */
export function strikeEach(creature: Creature, part: Part, damage: number, bullets: number, manner?: Manner): Wound[] {
  const wounds: Wound[] = [];
  while (wounds.length < bullets) wounds.push(strike(creature, part, damage, manner));
  return wounds;
}

/** The worn pieces that must come off for another to go on: one piece per part, and one layer over it. */
export function displacedBy<Piece extends Armor>(piece: Armor, worn: readonly Piece[]): Piece[] {
  return worn.filter(
    (other) => other.layered === piece.layered && other.covers.some((part) => piece.covers.includes(part)),
  );
}
