import type { Gauge } from "../basics.ts";
import type { Point } from "../combat/geometry.ts";
import type { Cover } from "../combat/weapon.ts";
import type { Spare } from "./ammunition.ts";
import { isDown, type Bodied } from "./body.ts";
import type { Condition } from "./conditions.ts";
import type { Armor, Creature } from "./harm.ts";
import { isStandardPart, type Part } from "./parts.ts";

/** Whom a card speaks of. */
export interface Subject {
  uuid: string;
  name: string;
  concealed: boolean;
  /** It is a phantom, of the character with this UUID. */
  phantomOf?: string;
}

/** A stream that is running, with the aim that its next attack keeps. */
export interface Stream {
  weapon: string;
  target: string;
  point: Point | null;
  distance: number;
  part: Part;
  cover: Cover;
  dark: boolean;
  /** The round in which it last fired, or `""` outside a fight. */
  firedIn: string;
}

/** All of a creature that a card can change. Each `id` is an item's. */
export interface State extends Creature {
  adrenaline: Gauge;
  fear: { name: string; present: boolean };
  dead: boolean;
  /** For the dying rule: how many of its turns have begun while it was down, and whether someone has stopped that count. */
  turnsDown: number;
  steadied: boolean;
  conditions: readonly Condition[];
  stream: Stream | null;
  /** The round in which it last acted. */
  acted: string;
  guns: readonly { id: string; loaded: Gauge }[];
  spares: readonly (Spare & { id: string; key: string })[];
  /** Armor that is carried and not worn. */
  stowed: readonly Armor[];
  /** An item's uses, and the world time until which it is switched on. */
  charges: readonly { id: string; uses: Gauge; until: number | null }[];
}

export const isOut = (state: Bodied & Pick<State, "dead">): boolean => state.dead || isDown(state);

export type Reading = number | string | boolean | null | Stream | readonly Condition[];

/** One value of a state. Its `path` is where a document keeps it below `system`: the item `id`, or else the actor. */
export interface Cell {
  id: string;
  path: string;
  get(): Reading;
  set(value: Reading): void;
  /** The highest that a number may be. */
  most(): number;
}

export const keyOf = ({ id, path }: Pick<Cell, "id" | "path">): string => `${id} ${path}`;

function cell(id: string, path: string, holder: object, most = () => Infinity): Cell {
  const field = path.slice(path.lastIndexOf(".") + 1);
  return { id, path, most, get: () => Reflect.get(holder, field), set: (value) => Reflect.set(holder, field, value) };
}

const level = (id: string, name: string, gauge: Gauge): Cell => cell(id, `${name}.value`, gauge, () => gauge.max);

/** Where an actor keeps a part's hit points, below `system`. */
export const gaugePath = (part: Part): string => `${isStandardPart(part) ? "body" : "addedParts"}.${part}`;

/** A magazine takes its size with it into the gun. */
const magazine = (id: string, name: string, gauge: Gauge): Cell[] => [
  cell(id, `${name}.max`, gauge),
  level(id, name, gauge),
];

const PLAIN_CELLS = ["dead", "turnsDown", "steadied", "conditions", "stream", "acted"];

/** Every value in a state, or in the part of one that is given. */
export function cellsOf(state: Partial<State>): Cell[] {
  const { body, sanity, adrenaline, fear, armor = [], stowed = [], guns = [], spares = [], charges = [] } = state;
  return [
    ...Object.entries(body ?? {}).map(([part, gauge]) => level("", gaugePath(part), gauge)),
    ...(sanity ? [level("", "sanity", sanity)] : []),
    ...(adrenaline ? [cell("", "adrenaline.value", adrenaline)] : []),
    ...(fear ? [cell("", "fear.name", fear), cell("", "fear.present", fear)] : []),
    ...PLAIN_CELLS.filter((name) => name in state).map((name) => cell("", name, state)),
    ...[...armor, ...stowed].map(({ id, durability }) => level(id, "durability", durability)),
    ...guns.flatMap(({ id, loaded }) => magazine(id, "loaded", loaded)),
    ...spares.flatMap(({ id, rounds, loose }) =>
      loose ? cell(id, "rounds.value", rounds) : magazine(id, "rounds", rounds),
    ),
    ...charges.flatMap((charge) => [level(charge.id, "uses", charge.uses), cell(charge.id, "until", charge)]),
  ];
}

export const readingsOf = (state: Partial<State>): Map<string, Reading> =>
  new Map(cellsOf(state).map((one) => [keyOf(one), one.get()]));
