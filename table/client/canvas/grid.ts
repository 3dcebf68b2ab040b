import { CONST } from "../../data/constants.ts";
import { strictInstances } from "../../data/strict.ts";

export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

/** i is the row and j the column (foundryvtt.com/api, foundry.grid). */
export interface Offset {
  i: number;
  j: number;
  /** The layer of spaces. A grid answers in three dimensions when it is asked in three (core issue 11588). */
  k?: number;
}

export type Coordinates = Point | Offset;
export type GridConfig = Partial<{
  type: number;
  size: number;
  distance: number;
  units: string;
  diagonals: number;
  alpha: number;
}>;
type Step = { distance: number; spaces: number; diagonals: number };

const { GRID_TYPES: TYPES, GRID_DIAGONALS: DIAGONALS } = CONST;
const NEARBY = [-1, 0, 1].flatMap((i) => [-1, 0, 1].map((j) => ({ i, j })));

export class BaseGrid {
  readonly type: number = TYPES.GRIDLESS;
  readonly size: number;
  readonly distance: number;
  readonly units: string;
  readonly alpha: number;
  sizeX: number;
  sizeY: number;

  constructor({ size = 100, distance = 1, units = "", alpha = 1 }: GridConfig) {
    [this.size, this.sizeX, this.sizeY, this.distance, this.units, this.alpha] = [
      size,
      size,
      size,
      distance,
      units,
      alpha,
    ];
  }

  get isGridless(): boolean {
    return this.type === TYPES.GRIDLESS;
  }
  get isSquare(): boolean {
    return this.type === TYPES.SQUARE;
  }
  get isHexagonal(): boolean {
    return this.type > TYPES.SQUARE;
  }

  getOffset(at: Coordinates): Offset {
    if ("i" in at) return { i: at.i, j: at.j, ...(at.k !== undefined && { k: at.k }) };
    return { ...this.offsetOf(at), ...(at.elevation !== undefined && { k: Math.floor(at.elevation / this.distance) }) };
  }
  getCenterPoint(at: Coordinates): Point {
    if (this.isGridless && "x" in at) return { x: at.x, y: at.y };
    const offset = this.getOffset(at);
    return { ...this.centerOf(offset), ...(offset.k !== undefined && { elevation: (offset.k + 0.5) * this.distance }) };
  }
  getTopLeftPoint(at: Coordinates): Point {
    const { x, y } = this.getCenterPoint(at);
    return this.isGridless ? { x, y } : { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }
  /** The corners of a space, around the origin. */
  getShape(): Point[] {
    return [];
  }
  getVertices(at: Coordinates): Point[] {
    const center = this.getCenterPoint(at);
    return this.getShape().map(({ x, y }) => ({ x: center.x + x, y: center.y + y }));
  }
  getAdjacentOffsets(at: Coordinates): Offset[] {
    const from = this.getOffset(at);
    const { k } = from;
    const layers = k === undefined ? [{}] : [{ k: k - 1 }, { k }, { k: k + 1 }];
    return NEARBY.flatMap(({ i, j }) => layers.map((layer) => ({ i: from.i + i, j: from.j + j, ...layer }))).filter(
      (to) => this.testAdjacency(from, to),
    );
  }
  testAdjacency(a: Coordinates, b: Coordinates): boolean {
    return this.measurePath([a, b]).spaces === 1;
  }
  /** [first row, first column, row after the last, column after the last] */
  getOffsetRange({ x, y, width, height }: Point & { width: number; height: number }): number[] {
    const [first, last] = [this.getOffset({ x, y }), this.getOffset({ x: x + width - 1e-6, y: y + height - 1e-6 })];
    const margin = Number(this.isHexagonal);
    return [first.i - margin, first.j - margin, last.i + 1 + margin, last.j + 1 + margin];
  }
  getDirectPath([a, b]: [Coordinates, Coordinates]): Offset[] {
    const [from, to, { spaces }] = [this.getCenterPoint(a), this.getCenterPoint(b), this.measurePath([a, b])];
    const along = (t: number) => ({ x: from.x + (to.x - from.x) * t + 0.01, y: from.y + (to.y - from.y) * t + 0.02 });
    return Array.from({ length: spaces + 1 }, (_, step) => this.getOffset(along(step / (spaces || 1))));
  }

  measurePath(waypoints: Coordinates[]): Step & { cost: number; euclidean: number } {
    const points = waypoints.map((at) => ("i" in at ? this.getCenterPoint(at) : at));
    const total = { distance: 0, spaces: 0, diagonals: 0, euclidean: 0 };
    points.slice(1).forEach((to, index) => {
      const from = points[index] ?? to;
      const rise = Math.abs((to.elevation ?? 0) - (from.elevation ?? 0)) / this.distance;
      const step = this.measureStep(from, to, rise, total.diagonals);
      total.distance += step.distance * this.distance;
      total.spaces += step.spaces;
      total.diagonals += step.diagonals;
      total.euclidean += BaseGrid.prototype.measureStep.call(this, from, to, rise, 0).distance * this.distance;
    });
    return { ...total, cost: total.distance };
  }

  protected offsetOf({ x, y }: Point): Offset {
    return { i: Math.floor(y), j: Math.floor(x) };
  }
  protected centerOf({ i, j }: Offset): Point {
    return { x: j, y: i };
  }
  /** Lengths here are in spaces. */
  protected measureStep(from: Point, to: Point, rise: number, _diagonalsSoFar: number): Step {
    return {
      distance: Math.hypot((to.x - from.x) / this.size, (to.y - from.y) / this.size, rise),
      spaces: 0,
      diagonals: 0,
    };
  }
}

export class GridlessGrid extends BaseGrid {}

export class SquareGrid extends BaseGrid {
  override readonly type: number = TYPES.SQUARE;
  readonly diagonals: number;

  constructor(config: GridConfig) {
    super(config);
    this.diagonals = config.diagonals ?? DIAGONALS.EQUIDISTANT;
  }

  override getShape(): Point[] {
    const half = this.size / 2;
    return [
      { x: -half, y: -half },
      { x: half, y: -half },
      { x: half, y: half },
      { x: -half, y: half },
    ];
  }
  protected override offsetOf({ x, y }: Point): Offset {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }
  protected override centerOf({ i, j }: Offset): Point {
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  // The rules are those of foundryvtt.com/api, CONST.GRID_DIAGONALS.
  protected override measureStep(from: Point, to: Point, rise: number, before: number): Step {
    const descending = (...lengths: number[]) => lengths.map(Math.abs).sort((a, b) => b - a);
    const [a = 0, b = 0, c = 0] = descending((to.x - from.x) / this.size, (to.y - from.y) / this.size, rise);
    const [start, end] = [this.offsetOf(from), this.offsetOf(to)];
    const [most = 0, middle = 0, least = 0] = descending(end.i - start.i, end.j - start.j, Math.round(rise));
    const alternating = (lead: number) => Math.floor((before + lead + b + c / 2) / 2) - Math.floor((before + lead) / 2);
    const extras = [
      0,
      (Math.SQRT2 - 1) * (b - c) + (Math.sqrt(3) - 1) * c,
      b / 2 + c / 4,
      b + c,
      alternating(0),
      alternating(1),
    ];
    const distance = a + (extras[this.diagonals] ?? b + c);
    if (this.diagonals === DIAGONALS.ILLEGAL) return { distance, spaces: most + middle + least, diagonals: 0 };
    return { distance, spaces: most, diagonals: middle };
  }
}

export class HexagonalGrid extends BaseGrid {
  override readonly type: number;
  readonly columns: boolean;
  readonly even: boolean;

  constructor(config: GridConfig) {
    super(config);
    this.type = config.type ?? TYPES.HEXODDR;
    [this.columns, this.even] = [this.type >= TYPES.HEXODDQ, this.type % 2 === 1];
    this[this.columns ? "sizeX" : "sizeY"] = (this.size * 2) / Math.sqrt(3);
  }

  /** The sums below are for rows of hexes. Columns are the same with the axes swapped. */
  #turn({ x, y }: Point): Point {
    return this.columns ? { x: y, y: x } : { x, y };
  }
  get #rowHeight(): number {
    return (this.size * Math.sqrt(3)) / 2;
  }

  override getShape(): Point[] {
    const corner = (angle: number) => ({
      x: (Math.sin(angle) * this.size) / Math.sqrt(3),
      y: (-Math.cos(angle) * this.size) / Math.sqrt(3),
    });
    return [0, 1, 2, 3, 4, 5].map((index) => this.#turn(corner((index * Math.PI) / 3)));
  }
  protected override centerOf({ i, j }: Offset): Point {
    const { x: along, y: row } = this.#turn({ x: j, y: i });
    const isShifted = (row % 2 === 0) === this.even;
    return this.#turn({ x: (along + (isShifted ? 1 : 0.5)) * this.size, y: (row + 2 / 3) * this.#rowHeight });
  }
  protected override offsetOf(point: Point): Offset {
    const { x, y } = this.#turn(point);
    const guess = this.#turn({ x: Math.floor(x / this.size), y: Math.floor(y / this.#rowHeight) });
    const gap = (offset: Offset) => Math.hypot(this.centerOf(offset).x - point.x, this.centerOf(offset).y - point.y);
    return NEARBY.map(({ i, j }) => ({ i: guess.y + i, j: guess.x + j })).reduce((a, b) => (gap(b) < gap(a) ? b : a));
  }
  #hexesBetween(from: Point, to: Point): number {
    const { x, y } = this.#turn({ x: to.x - from.x, y: to.y - from.y });
    const rows = Math.abs(y) / this.#rowHeight;
    return Number(Math.max(rows, Math.abs(x) / this.size + rows / 2).toFixed(6));
  }
  protected override measureStep(from: Point, to: Point, rise: number): Step {
    const spaces = this.#hexesBetween(this.getCenterPoint(from), this.getCenterPoint(to));
    return {
      distance: Math.max(this.#hexesBetween(from, to), rise),
      spaces: Math.max(spaces, Math.round(rise)),
      diagonals: 0,
    };
  }
}

export function createGrid(config: GridConfig): BaseGrid {
  if (config.type === TYPES.GRIDLESS) return new GridlessGrid(config);
  return config.type === TYPES.SQUARE ? new SquareGrid(config) : new HexagonalGrid(config);
}

strictInstances(BaseGrid);
