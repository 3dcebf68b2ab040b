import { COVERS, type Cover } from "../combat/weapon.ts";
import { SQUARE_FEET } from "../basics.ts";
import { coverOf } from "../cover.ts";
import { bySideways, COMPASS, crosses, type Point } from "../combat/geometry.ts";
import { boundsOf, type Ground, type Setup, type Wall } from "./setup.ts";

/** How many squares of the map around the combatants are in play. */
const MARGIN = 10;
/** A step is tested a little past its end, or a wall through the middle of a square could be crossed in two. */
const OVERSHOOT = 1 + 1 / 64;
const WIDER_THAN_ANY_MAP = 0x1000;
const UNREACHABLE = 0xffff;
const [UNKNOWN, UNSEEN] = [-2, -1];

/** What is learnt about a square is kept on it, so memory is bounded by the map and not by the number of fights. */
export interface Square extends Point {
  index: number;
  exits: Square[] | null;
  /** By the other square's index: a place in COVERS, or UNKNOWN or UNSEEN. */
  views: Int8Array | null;
  /** By the other square's index. */
  steps: Uint16Array | null;
}

/** The ground that is fought over: its squares, its lines of sight and the ways across it. */
export class Arena {
  readonly #squares = new Map<string, Square>();
  /** The compass in a dodger's order of preference, by where the threat is from the dodger. */
  readonly #sideways = new Map<number, readonly Point[]>();
  readonly #walls: readonly Wall[];
  readonly #diagonal: Ground["diagonal"];

  constructor({ entrants, ground }: Pick<Setup, "entrants" | "ground">) {
    const held = boundsOf(entrants);
    // A token may stand outside the map, in the scene's padding.
    const lowest = (least: number) => Math.min(least, Math.max(0, least - MARGIN));
    const highest = (most: number, count: number) => Math.max(most, Math.min(count - 1, most + MARGIN));
    const [left, right] = [lowest(held.left), highest(held.right, ground.columns)];
    const [top, bottom] = [lowest(held.top), highest(held.bottom, ground.rows)];
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++)
        this.#squares.set(`${x} ${y}`, { x, y, index: this.#squares.size, exits: null, views: null, steps: null });
    }
    const outside = (a: number, b: number, least: number, most: number) =>
      Math.max(a, b) < least - 1 || Math.min(a, b) > most + 1;
    this.#walls = ground.walls.filter(
      ({ from, to }) => !outside(from.x, to.x, left, right) && !outside(from.y, to.y, top, bottom),
    );
    this.#diagonal = ground.diagonal;
  }

  squareAt({ x, y }: Point): Square {
    const square = this.#squares.get(`${x} ${y}`);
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

  blocked(from: Point, to: Point, what: "move" | "sight"): boolean {
    return this.#walls.some((wall) => wall[what] && crosses(from, to, wall.from, wall.to));
  }

  /** The cover that walls give a square, or null if it cannot be seen. */
  view(from: Square, to: Square): Cover | null {
    if (this.#walls.length === 0) return "none";
    const views = (from.views ??= new Int8Array(this.#squares.size).fill(UNKNOWN));
    if (views[to.index] === UNKNOWN) {
      const isHidden = (point: Point) => this.blocked(from, point, "sight");
      views[to.index] = isHidden(to) ? UNSEEN : COVERS.indexOf(coverOf(to, 1, isHidden));
    }
    return COVERS[views[to.index] ?? UNSEEN] ?? null;
  }

  exits(from: Square): Square[] {
    return (from.exits ??= COMPASS.flatMap(({ x, y }) => {
      const to = this.#squares.get(`${from.x + x} ${from.y + y}`);
      const past = { x: from.x + x * OVERSHOOT, y: from.y + y * OVERSHOOT };
      return to && !this.blocked(from, past, "move") ? to : [];
    }));
  }

  /** The most sideways step from a threat that is free, if any is. */
  sidestep(from: Square, threat: Point, isFree: (square: Square) => boolean): Square | null {
    const key = (threat.x - from.x) * WIDER_THAN_ANY_MAP + threat.y - from.y;
    let order = this.#sideways.get(key);
    if (!order) {
      const compare = bySideways({ x: threat.x - from.x, y: threat.y - from.y }, { x: 0, y: 0 });
      this.#sideways.set(key, (order = COMPASS.toSorted(compare)));
    }
    for (const way of order) {
      const exit = this.exits(from).find(({ x, y }) => x === from.x + way.x && y === from.y + way.y);
      if (exit && isFree(exit)) return exit;
    }
    return null;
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
      for (const next of this.exits(square)) {
        if (steps[next.index] !== UNREACHABLE) continue;
        steps[next.index] = (steps[square.index] ?? 0) + 1;
        reached.push(next);
      }
    }
    return steps;
  }
}
