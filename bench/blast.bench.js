import { call, caughtUp, drained, makeScene } from "../test/support/index.js";
import { guard, median, meter, ratioRow, shooter, withSeats } from "./support.js";

const RUNS = 3;
const CENTRE = [14, 7];

/** Runs in the player's page, and returns the card's UUID. */
async function launch([uuid, [j, i], expected]) {
  const attacker = fromUuidSync(uuid);
  const [weapon] = attacker.actor.items;
  const point = attacker.parent.grid.getCenterPoint({ i, j });
  const card = await game.terminals.settled(await game.terminals.attack({ attacker, weapon, point }));
  const wounded = attacker.parent.tokens.filter(({ actor }) =>
    Object.values(actor.system.body).some(({ value, max }) => value < max),
  );
  if (wounded.length !== expected) throw new Error(`The blast wounded ${wounded.length} of ${expected}.`);
  return card.uuid;
}

/** The median cost of an RPG's blast on unlinked tokens. It is undone after each run, and the first only warms up. */
async function blastCost({ gm, player }, costOf, count) {
  const victims = Array.from({ length: count }, (_, n) =>
    guard(`Guard ${n}`, [CENTRE[0] - 3 + (n % 7), CENTRE[1] - 3 + Math.floor(n / 7)]),
  );
  const { tokens } = await makeScene(gm, { tokens: [shooter("rpg", [2, 7]), ...victims] });
  const costs = [];
  for (let run = 0; run <= RUNS; run++) {
    await drained(gm);
    await caughtUp(player);
    let card;
    costs.push(await costOf(async () => (card = await player.evaluate(launch, [tokens.Ada.uuid, CENTRE, count]))));
    await call(gm, "undo", card);
  }
  return median(costs.slice(1));
}

export default () =>
  withSeats({ noCanvas: true }, async (seats) => {
    const costOf = await meter(seats.gm, seats.player);
    const [many, few] = [await blastCost(seats, costOf, 50), await blastCost(seats, costOf, 5)];
    return [ratioRow("A blast on 50 victims against one on 5", many, few)];
  });
