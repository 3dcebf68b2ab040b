import { drain, recordOf, type Gauge } from "../basics.ts";
import { isDown, isHalved, landingPart, PARTS, type Anatomy, type Part } from "./body.ts";

export interface Armor {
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
  /** Worn pieces only. */
  armor: readonly Armor[];
  sanity: Gauge;
}

export interface Wound {
  part: Part;
  damage: number;
  absorbed: number;
  /** Hit points really lost, which stop at 0. */
  taken: number;
  /** The piece that this hit wore, with the hits that it has left. */
  armor: { name: string; left: number } | null;
  halved: boolean;
  downed: boolean;
  sanityLost: number;
}

export function copyCreature(creature: Creature): Creature {
  return {
    hitFaces: creature.hitFaces,
    naturalArmor: creature.naturalArmor,
    body: recordOf(PARTS, (part) => ({ ...creature.body[part] })),
    armor: creature.armor.map((piece) => ({ ...piece, durability: { ...piece.durability } })),
    sanity: { ...creature.sanity },
  };
}

/** The reduction on a part, and the piece that a hit there would wear. */
export function protectionOf({ armor, naturalArmor }: Pick<Creature, "armor" | "naturalArmor">, part: Part) {
  let reduction = naturalArmor;
  let piece: Armor | undefined;
  for (const worn of armor) {
    if (worn.durability.value <= 0 || !worn.covers.includes(part)) continue;
    if (worn.layered) reduction += worn.reduction;
    else if (!piece || worn.reduction > piece.reduction) piece = worn;
  }
  return { reduction: reduction + (piece?.reduction ?? 0), piece };
}

const NO_PROTECTION = { reduction: 0, piece: undefined };

/** Lands one hit: armor and its wear, the part's hit points, then Sanity. */
export function strike(creature: Creature, aimed: Part, damage: number, ignoreArmor = false): Wound {
  const { body } = creature;
  const part = landingPart(body, aimed);
  const { reduction, piece } = ignoreArmor || damage <= 0 ? NO_PROTECTION : protectionOf(creature, part);
  const wasDown = isDown(body);
  const wasHalved = isHalved(body[part]);

  if (piece) drain(piece.durability, 1);
  const absorbed = Math.min(damage, reduction);
  const taken = drain(body[part], damage - absorbed);
  const halved = !wasHalved && isHalved(body[part]);
  return {
    part,
    damage,
    absorbed,
    taken,
    armor: piece ? { name: piece.name, left: piece.durability.value } : null,
    halved,
    downed: !wasDown && isDown(body),
    sanityLost: halved && part === "head" ? drain(creature.sanity, 1) : 0,
  };
}

/** Each bullet is its own hit for armor and wear. */
export function volley(creature: Creature, part: Part, damage: number, bullets: number): Wound[] {
  const wounds: Wound[] = [];
  while (damage > 0 && wounds.length < bullets) wounds.push(strike(creature, part, damage));
  return wounds;
}

/** The worn pieces that must come off for another to go on: one piece per part, and one layer over it. */
export function displacedBy<Piece extends Pick<Armor, "covers" | "layered">>(
  piece: Piece,
  worn: readonly Piece[],
): Piece[] {
  return worn.filter(
    (other) => other.layered === piece.layered && other.covers.some((part) => piece.covers.includes(part)),
  );
}

/** Dropping an NPC counts as killing it. A character is killed only when the GM says so. */
export const countsAsKill = (wounds: readonly Wound[], victim: "character" | "npc"): boolean =>
  victim === "npc" && wounds.some(({ downed }) => downed);
