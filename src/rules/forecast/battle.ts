import type { Happening } from "../combat/events.ts";
import { NO_PAST, type Fight, type Space } from "../combat/fight.ts";
import type { Fighter } from "../combat/fighter.ts";
import type { Point } from "../combat/geometry.ts";
import type { Area, Footprint } from "../combat/ground.ts";
import { Log } from "../combat/log.ts";
import { resolve, type Order } from "../combat/resolve.ts";
import { COVERS, type Cover } from "../combat/weapon.ts";
import { isHalved } from "../creature/body.ts";
import type { Hit } from "../creature/impact.ts";
import type { Subject } from "../creature/state.ts";
import type { Die } from "../dice/random.ts";
import { rolledWith } from "../dice/rolling.ts";
import type { FightRulings } from "../house.ts";
import { Arena, type Square } from "./arena.ts";
import { Contestant } from "./contestant.ts";
import type { Setup, Side } from "./setup.ts";

/** Passes on what happens, and files nothing. */
class Commentary extends Log {
  constructor(readonly hear: (fighter: Fighter, happening: Happening) => void) {
    super(() => 0, false);
  }

  override tell(fighter: Fighter, happening: Happening): void {
    this.hear(fighter, happening);
  }
}

/** The forecast's side of the resolver: a field of squares, on which everyone answers at once. */
export class Battle extends Arena implements Fight, Space {
  readonly contestants: readonly Contestant[];
  readonly sides: Record<Side, Contestant[]> = { party: [], enemies: [] };
  readonly space = this;
  readonly rulings: FightRulings;
  readonly log = new Commentary((fighter, happening) => this.#count(fighter, happening));
  readonly past = NO_PAST;
  readonly now = 0;
  readonly unattended = true;
  readonly #byUuid = new Map<string, Contestant>();
  /** Someone has been held, in some fight. Until then there is no need to look for grips. */
  #gripped: boolean;

  constructor(
    setup: Setup,
    readonly roll: Die,
    /** Hears each event. */
    readonly witness?: (event: Happening & { subject: Subject }) => void,
  ) {
    super(setup);
    this.rulings = setup.rulings;
    this.#gripped = setup.entrants.some(({ fighter }) => fighter.conditions.some(({ grip }) => grip));
    this.contestants = setup.entrants.map(
      (entrant, index) => new Contestant(entrant, `${index}`, this.squareAt(entrant.at), setup),
    );
    for (const one of this.contestants) {
      this.#byUuid.set(one.fighter.subject.uuid, one).set(one.fighter.token, one);
      this.sides[one.entrant.side].push(one);
    }
  }

  /** With the contestant itself. */
  friendsOf({ entrant }: Contestant): readonly Contestant[] {
    return entrant.side === "party" ? this.sides.party : this.sides.enemies;
  }

  foesOf({ entrant }: Contestant): readonly Contestant[] {
    return entrant.side === "party" ? this.sides.enemies : this.sides.party;
  }

  contestantAt(uuid: string): Contestant | undefined {
    return this.#byUuid.get(uuid);
  }

  play(order: Order): void {
    rolledWith(this.roll, resolve(order, this));
  }

  #count({ token, subject }: Fighter, happening: Happening): void {
    this.witness?.({ ...happening, subject });
    const { type } = happening;
    if (type === "conditionGained" && happening.condition.grip) this.#gripped = true;
    if (type === "fired") this.contestantAt(token)?.countRounds(happening.rounds);
    // Only a part at half or less makes any difference to what its owner can do.
    if (type === "healed" || (type === "wounded" && happening.left && isHalved(happening.left)))
      this.contestantAt(token)?.feelWounds();
  }

  fighter(uuid: string): Fighter | null {
    return this.contestantAt(uuid)?.fighter ?? null;
  }

  heldBy({ subject }: Fighter): Fighter[] {
    const held: Fighter[] = [];
    if (!this.#gripped) return held;
    for (const { fighter } of this.contestants)
      if (fighter.conditions.some(({ grip }) => grip?.uuid === subject.uuid)) held.push(fighter);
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
    for (const { to, way } of this.exits(from)) if (to.crowd === 0) steps.push(way);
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
  if (walled === "none") return entrant.cover;
  return walled && (COVERS.indexOf(walled) > COVERS.indexOf(entrant.cover) ? walled : entrant.cover);
}
