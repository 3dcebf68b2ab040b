import type { CreatureActor } from "../../data/guards.ts";
import type { Space } from "../../rules/combat/fight.ts";
import type { Fighter } from "../../rules/combat/fighter.ts";
import { tidyFeet, type Point } from "../../rules/combat/geometry.ts";
import type { Area, Footprint, Ground, Spot } from "../../rules/combat/ground.ts";
import type { Wall } from "../../rules/combat/walls.ts";
import { creaturesWhere } from "./areas.ts";
import { feetBetween, footprint, sceneOf, unitFeet, type Token } from "./measure.ts";
import { freeSteps } from "./steps.ts";
import { wallsAround, type DoorStates } from "./walls.ts";

/** What a scene's space needs of the stage that it is on. */
interface Host {
  enter(actor: CreatureActor, token: Token): Fighter;
  tokenOf(fighter: Fighter): Token | null;
  /** Where a token will stand, after any move that is already planned. */
  positionOf(token: Token): Point;
  move(token: Token, to: Point): void;
  readonly doorState: DoorStates;
}

/** The scene and level that a token is on, as the rules see them. */
export class SceneGround implements Ground {
  readonly scene: Scene.Implementation;
  readonly isSquare: boolean;
  readonly spaceSize: number;
  readonly spaceFeet: number;
  #walls?: Wall[];

  constructor(
    readonly anchor: Token,
    private readonly doors?: DoorStates,
  ) {
    this.scene = sceneOf(anchor);
    const { isSquare, size, distance } = this.scene.grid;
    [this.isSquare, this.spaceSize, this.spaceFeet] = [isSquare, size, tidyFeet(distance * unitFeet(this.scene))];
  }

  get walls(): Wall[] {
    return (this.#walls ??= wallsAround(this.anchor, undefined, this.doors));
  }

  /** Leaves out the walls that are further from a point than so many pixels either way. */
  near({ x, y }: Point, pixels: number): this {
    const spans = (a: number, b: number, middle: number) =>
      Math.min(a, b) <= middle + pixels && Math.max(a, b) >= middle - pixels;
    this.#walls = this.walls.filter(({ from, to }) => spans(from.x, to.x, x) && spans(from.y, to.y, y));
    return this;
  }

  feet(from: Spot, to: Spot): number {
    return feetBetween(this.scene, [from], [to]);
  }
}

export class SceneSpace extends SceneGround implements Space {
  readonly #host: Host;

  constructor(anchor: Token, host: Host) {
    super(anchor, host.doorState);
    this.#host = host;
  }

  #tokenOf(fighter: Fighter): Token | null {
    const token = this.#host.tokenOf(fighter);
    return token?.parent === this.scene ? token : null;
  }

  spotsOf(fighter: Fighter): Footprint {
    const token = this.#tokenOf(fighter);
    return token ? footprint(token, this.#host.positionOf(token)) : [];
  }

  within(area: Area): Fighter[] {
    const inside = creaturesWhere(this.anchor, (token) => footprint(token, this.#host.positionOf(token)).some(area));
    return inside.map(({ actor, token }) => this.#host.enter(actor, token)).filter(({ dead }) => !dead);
  }

  freeSteps(fighter: Fighter): Point[] {
    const token = this.#tokenOf(fighter);
    if (!token) return [];
    const from = this.#host.positionOf(token);
    const steps = freeSteps(token, from, this.walls, (other) => this.#host.positionOf(other));
    return steps.map(({ x, y }) => ({ x: x - from.x, y: y - from.y }));
  }

  shift(fighter: Fighter, step: Point): void {
    const token = this.#tokenOf(fighter);
    if (!token) return;
    const { x, y } = this.#host.positionOf(token);
    this.#host.move(token, { x: x + step.x, y: y + step.y });
  }
}
