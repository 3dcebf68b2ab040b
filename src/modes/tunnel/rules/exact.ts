import { sum } from "../../../rules/basics.ts";
import { exitOf, type Diver, type Position } from "./dive.ts";
import { certain, shifted, spreadOf, sumOf, within, type Spread } from "./spread.ts";
import { burstDieOf, modifierOf, strokeOf } from "./swim.ts";

/** Multiplications: for all of a tunnel's chances, and between two pauses. Counted, not timed, so that all seats agree. */
const BUDGET = 4e8;
const AT_ONCE = 1e7;
const NEGLIGIBLE = 1e-12;

export class TooLong extends Error {}

/** Divers who swim for the exit as one, with all that their chances depend on. The longest-lived is first. */
interface Party {
  place: number;
  members: { modifier: number; burst: boolean; actions: number }[];
}

/** Long work, which pauses often so that its caller can let the page draw. */
export type Work<Result> = Generator<void, Result, void>;

/** For each amount that might be added to a party's every move, the chance that it is out after 0, 1, 2… rounds. */
type Escapes = (divers: Diver[], extras: number[]) => Work<number[][]>;

/** How many more actions a diver gets. Drowning comes after the action, so the last one counts. */
export const actionsLeft = ({ numbers }: Position, { air, hp }: Diver): number =>
  (air ?? 0) + Math.ceil(hp / numbers.drowning);

function partyOf(position: Position, divers: Diver[]): Party {
  const members = divers.map((diver) => ({
    modifier: modifierOf(position, diver),
    burst: diver.burst,
    actions: actionsLeft(position, diver),
  }));
  return { place: divers[0]?.place ?? 0, members: members.toSorted((a, b) => b.actions - a.actions) };
}

/** Follows the chance of being at each place, round by round. It throws `TooLong` once it has used its budget. */
export function escapesIn(position: Position): Escapes {
  const { numbers } = position;
  const [exit, burstDie] = [exitOf(position), burstDieOf(position)];
  let spent = 0;

  function* plus(one: Spread, other: Spread): Work<Spread> {
    const work = one.chances.length * other.chances.length;
    spent += work;
    if (spent > BUDGET || work > AT_ONCE) throw new TooLong();
    yield;
    return sumOf(one, other);
  }

  // A modifier only shifts a spread, so until that is added one diver's dice are like another's.
  const throws = (boost: number, weight: number) =>
    numbers.current.flatMap((multiplier) =>
      Array.from({ length: numbers.moveDie }, (_, face) => ({
        distance: strokeOf(face + 1, multiplier, boost, 0),
        chance: weight / (numbers.moveDie * numbers.current.length),
      })),
    );
  const strokeWith = (burst: number) => spreadOf([...throws(1, 1 - burst), ...throws(numbers.burst, burst)]);
  const [plain, bursting] = [strokeWith(0), strokeWith(1)];
  const longest = Math.max(...[plain, bursting].map(({ from, chances }) => from + chances.length));

  const plainSums = [certain(0)];
  function* plainSum(count: number): Work<Spread> {
    for (let known = plainSums.length; known <= count; known++)
      plainSums.push(yield* plus(plain, plainSums[known - 1] ?? plain));
    return plainSums[count] ?? plain;
  }

  /** The bursts of the first round are known. */
  function* firstDice({ members }: Party): Work<Spread> {
    let spread = yield* plainSum(members.filter(({ burst }) => !burst).length);
    for (const { burst } of members) if (burst) spread = yield* plus(bursting, spread);
    return spread;
  }

  /** In any later round, the GM's die has given at most one. */
  const later = new Map<number, Spread>();
  function* laterDice(count: number): Work<Spread> {
    const spread =
      later.get(count) ?? (yield* plus(strokeWith(burstDie && count / burstDie), yield* plainSum(count - 1)));
    later.set(count, spread);
    return spread;
  }

  function* escapes(party: Party, first: Spread, extra: number): Work<number[]> {
    const out = [0];
    const furthest = party.members.map(
      ({ modifier, actions }) => actions * Math.max(0, longest + modifier + Math.max(0, extra)),
    );
    if (party.place + sum(furthest) < exit) return out;
    let places = certain(party.place);
    for (let round = 1, total = 0; total < 1 - NEGLIGIBLE; round++) {
      const awake = party.members.filter(({ actions }) => actions >= round);
      if (awake.length === 0) break;
      const dice = round === 1 ? first : yield* laterDice(awake.length);
      const move = shifted(dice, extra + sum(awake.map(({ modifier }) => modifier)));
      const moved = within(yield* plus(move, places), exit);
      places = moved.inside;
      total += moved.out;
      // Rounding must not make a certainty of what bad dice could still spoil.
      out.push(places.least >= exit ? 1 : Math.min(total, 1 - NEGLIGIBLE));
    }
    return out;
  }

  const known = new Map<string, number[][]>();
  return function* (divers, extras) {
    const party = partyOf(position, divers);
    const key = JSON.stringify([party, extras]);
    const remembered = known.get(key);
    if (remembered) return remembered;
    const [first, found]: [Spread, number[][]] = [yield* firstDice(party), []];
    for (const extra of extras) found.push(yield* escapes(party, first, extra));
    known.set(key, found);
    return found;
  };
}
