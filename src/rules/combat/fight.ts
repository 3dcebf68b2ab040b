import { SQUARE_FEET } from "../basics.ts";
import type { Hit } from "../creature/impact.ts";
import type { FightRulings } from "../house.ts";
import type { GameEvent, Step } from "./events.ts";
import type { Fighter } from "./fighter.ts";
import type { Point } from "./geometry.ts";
import type { Area, Footprint, Ground } from "./ground.ts";
import { Log } from "./log.ts";

/** A map with those who stand on it. */
export interface Space extends Ground {
  /** Empty for someone who is not on this map. */
  spotsOf(fighter: Fighter): Footprint;
  /** The living who stand in an area, hidden ones too. */
  within(area: Area): Fighter[];
  /** The steps of one space that a fighter has room for, each as the shift that it makes. */
  freeSteps(fighter: Fighter): readonly Point[];
  shift(fighter: Fighter, step: Point): void;
}

/** What cards remember. */
export interface Past {
  /** Of the card that is being written. */
  steps: readonly Step[];
  events: readonly GameEvent[];
  /** Of every other card, from a moment on. */
  since(at: number): Step[];
}

/** Everything that the resolver acts on. Play builds one from documents, and the forecast from its field. */
export interface Fight {
  readonly space: Space;
  readonly rulings: FightRulings;
  readonly log: Log;
  readonly past: Past;
  /** The world time, in seconds. */
  readonly now: number;
  /** No one is there to be asked, so characters answer by themselves, as NPCs do. */
  readonly unattended: boolean;
  /** By an actor's UUID or a token's. Null if it is gone. */
  fighter(uuid: string, token?: string): Fighter | null;
  /** Those whom a fighter has in its grip. */
  heldBy(holder: Fighter): Fighter[];
  /** The amount that modules let a hit deal, or null if one cancels it. */
  allow(victim: Fighter, hit: Hit): number | null;
}

export const NO_PAST: Past = { steps: [], events: [], since: () => [] };

export const answersItself = (fight: Fight, fighter: Fighter): boolean => fighter.npc || fight.unattended;

/** For a fight on no map: no one has a place, so every distance has to be given. */
export const NOWHERE: Space = {
  walls: [],
  isSquare: true,
  spaceSize: 1,
  spaceFeet: SQUARE_FEET,
  feet: () => 0,
  spotsOf: () => [],
  within: () => [],
  freeSteps: () => [],
  shift: () => {},
};
