import { SQUARE_FEET } from "../basics.ts";
import { COMPASS, type Point } from "../combat/geometry.ts";
import type { Ground, Spot } from "../combat/ground.ts";
import { coverOf, isExposed, stops, type Wall } from "../combat/walls.ts";
import { COVERS, type Cover } from "../combat/weapon.ts";
import { boundsOf, type Setup } from "./setup.ts";

/** How many squares of the map around the combatants are in play. */
const MARGIN = 10;
/** A step is tested a little past its end, or a wall through the middle of a square could be crossed in two. */
const OVERSHOOT = 1 + 1 / 64;
const WIDER_THAN_ANY_MAP = 0x10000;
const UNREACHABLE = 0xffff;
const [UNKNOWN, UNSEEN] = [-2, -1];

/** What is learnt about a square is kept on it, so memory is bounded by the map and not by the number of fights. */
export interface Square extends Spot {
  index: number;
  /** The footprint of whoever stands on it. */
  alone: Spot[];
  /** How many stand or lie on it. */
  crowd: number;
  exits: Exit[] | null;
  /** By the other square's index: a place in COVERS, or UNKNOWN or UNSEEN. */
  views: Int8Array | null;
  /** By the other square's index. */
  steps: Uint16Array | null;
}

/** A step that no wall stops. */
interface Exit {
  to: Square;
  way: Point;
}

const placeOf = (x: number, y: number): number => y * WIDER_THAN_ANY_MAP + x;

/** The ground that is fought over: its squares, its lines of sight and the ways across it. */
export class Arena implements Ground {
  readonly isSquare = true;
  readonly spaceSize = 1;
  readonly spaceFeet = SQUARE_FEET;
  readonly walls: readonly Wall[];
  readonly #squares = new Map<number, Square>();
  readonly #diagonal: number;

  constructor({ entrants, ground }: Pick<Setup, "entrants" | "ground">) {
    const held = boundsOf(entrants);
    // A token may stand outside the map, in the scene's padding.
    const lowest = (least: number) => Math.min(least, Math.max(0, least - MARGIN));
    const highest = (most: number, count: number) => Math.max(most, Math.min(count - 1, most + MARGIN));
    const [left, right] = [lowest(held.left), highest(held.right, ground.columns)];
    const [top, bottom] = [lowest(held.top), highest(held.bottom, ground.rows)];
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const square: Square = {
          x,
          y,
          elevation: 0,
          index: this.#squares.size,
          alone: [],
          crowd: 0,
          exits: null,
          views: null,
          steps: null,
        };
        square.alone.push(square);
        this.#squares.set(placeOf(x, y), square);
      }
    }
    const outside = (a: number, b: number, least: number, most: number) =>
      Math.max(a, b) < least - 1 || Math.min(a, b) > most + 1;
    this.walls = ground.walls.filter(
      ({ from, to }) => !outside(from.x, to.x, left, right) && !outside(from.y, to.y, top, bottom),
    );
    this.#diagonal = ground.diagonal;
  }

  squareAt({ x, y }: Point): Square {
    const square = this.#squares.get(placeOf(x, y));
    if (!square) throw new RangeError(`${x}, ${y} is not a square of the map.`);
    return square;
  }

  /** The length of a straight line, in squares and their fractions. */
  length(from: Point, to: Point): number {
    const across = Math.abs(from.x - to.x);
    const down = Math.abs(from.y - to.y);
    return Math.max(across, down) + (this.#diagonal - 1) * Math.min(across, down);
  }

  feet(from: Point, to: Point): number {
    return Math.floor(this.length(from, to)) * SQUARE_FEET;
  }

  /** The cover that walls give a square, or null if it is wholly behind them. */
  view(from: Square, to: Square): Cover | null {
    if (this.walls.length === 0) return "none";
    const views = (from.views ??= new Int8Array(this.#squares.size).fill(UNKNOWN));
    if (views[to.index] === UNKNOWN)
      views[to.index] = isExposed(this, from, to, "shot") ? COVERS.indexOf(coverOf(this, from, to)) : UNSEEN;
    return COVERS[views[to.index] ?? UNSEEN] ?? null;
  }

  exits(from: Square): Exit[] {
    return (from.exits ??= COMPASS.flatMap((way) => {
      const { x, y } = way;
      const to = this.#squares.get(placeOf(from.x + x, from.y + y));
      const past = { x: from.x + x * OVERSHOOT, y: from.y + y * OVERSHOOT };
      return to && !stops(this.walls, from, past, "move") ? { to, way } : [];
    }));
  }

  /** The steps that it takes to walk round the walls. */
  steps(from: Square, to: Square): number {
    return (to.steps ??= this.#flood(to))[from.index] ?? UNREACHABLE;
  }

  #flood(goal: Square): Uint16Array {
    const steps = new Uint16Array(this.#squares.size).fill(UNREACHABLE);
    steps[goal.index] = 0;
    const reached = [goal];
    for (const square of reached) {
      for (const { to: next } of this.exits(square)) {
        if (steps[next.index] !== UNREACHABLE) continue;
        steps[next.index] = (steps[square.index] ?? 0) + 1;
        reached.push(next);
      }
    }
    return steps;
  }
}
