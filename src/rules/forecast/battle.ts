import type { GameEvent } from "../combat/events.ts";
import { NO_PAST, type Fight, type Space } from "../combat/fight.ts";
import type { Fighter } from "../combat/fighter.ts";
import type { Point } from "../combat/geometry.ts";
import type { Area, Footprint } from "../combat/ground.ts";
import { Log } from "../combat/log.ts";
import { resolve, type Order } from "../combat/resolve.ts";
import { COVERS, type Cover } from "../combat/weapon.ts";
import type { Hit } from "../creature/impact.ts";
import type { Die } from "../dice/random.ts";
import { rolledWith } from "../dice/rolling.ts";
import type { FightRulings } from "../house.ts";
import { Arena, type Square } from "./arena.ts";
import { Contestant } from "./contestant.ts";
import type { Setup } from "./setup.ts";

/** The forecast's side of the resolver: a field of squares, on which everyone answers at once. */
export class Battle extends Arena implements Fight, Space {
  readonly contestants: readonly Contestant[];
  readonly space = this;
  readonly rulings: FightRulings;
  readonly log = new Log(() => 0, false);
  readonly past = NO_PAST;
  readonly now = 0;
  readonly unattended = true;
  readonly #byUuid = new Map<string, Contestant>();

  constructor(
    setup: Setup,
    readonly roll: Die,
    /** Hears each event. */
    readonly witness?: (event: GameEvent) => void,
  ) {
    super(setup);
    this.rulings = setup.rulings;
    this.contestants = setup.entrants.map(
      (entrant, index) => new Contestant(entrant, `${index}`, this.squareAt(entrant.at), setup),
    );
    for (const one of this.contestants) this.#byUuid.set(one.fighter.subject.uuid, one).set(one.fighter.token, one);
  }

  contestantAt(uuid: string): Contestant | undefined {
    return this.#byUuid.get(uuid);
  }

  /** Has the resolver carry out an order, and counts what came of it. */
  play(order: Order): void {
    for (const event of rolledWith(this.roll, resolve(order, this)).events) {
      const one = this.contestantAt(event.subject.uuid);
      if (one && event.type === "fired") one.roundsFired += event.rounds;
      if (event.type === "wounded" || event.type === "healed") one?.feelWounds();
      this.witness?.(event);
    }
    this.log.events.length = 0;
  }

  fighter(uuid: string): Fighter | null {
    return this.contestantAt(uuid)?.fighter ?? null;
  }

  heldBy({ subject }: Fighter): Fighter[] {
    const held: Fighter[] = [];
    for (const { fighter } of this.contestants)
      if (fighter.conditions.length > 0 && fighter.conditions.some(({ grip }) => grip?.uuid === subject.uuid))
        held.push(fighter);
    return held;
  }

  allow(_victim: Fighter, { amount }: Hit): number {
    return amount;
  }

  spotsOf({ token }: Fighter): Footprint {
    return this.contestantAt(token)?.square.alone ?? [];
  }

  within(area: Area): Fighter[] {
    return this.contestants
      .filter(({ fighter, square }) => !fighter.dead && area(square))
      .map(({ fighter }) => fighter);
  }

  freeSteps({ token }: Fighter): Point[] {
    const from = this.contestantAt(token)?.square;
    if (!from) return [];
    const steps: Point[] = [];
    for (const exit of this.exits(from)) if (exit.crowd === 0) steps.push({ x: exit.x - from.x, y: exit.y - from.y });
    return steps;
  }

  shift({ token }: Fighter, { x, y }: Point): void {
    const one = this.contestantAt(token);
    if (one) one.square = this.squareAt({ x: one.square.x + x, y: one.square.y + y });
  }
}

export const areAllies = (one: Contestant, other: Contestant): boolean => one.entrant.side === other.entrant.side;

/** The better of the walls' cover and the target's own, or null if the target is wholly behind walls. */
export function coverFrom(battle: Battle, from: Square, { square, entrant }: Contestant): Cover | null {
  const walled = battle.view(from, square);
  return walled && (COVERS.indexOf(walled) > COVERS.indexOf(entrant.cover) ? walled : entrant.cover);
}
