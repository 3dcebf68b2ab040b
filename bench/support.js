import { caughtUp, fixDice, makeScene, openTable } from "../test/support/index.js";
import { PARTS } from "../src/rules/creature/parts.ts";
import { LIMITS, recordOf } from "../src/rules/basics.ts";

export const ON_TABLE = "(practice table)";

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Opens the GM's and a player's seat on an empty table, for the length of `use`. */
export async function withSeats(options, use) {
  const table = await openTable({ empty: true });
  try {
    const [gm, player] = [await table.seat("gm", options), await table.seat("player1", options)];
    // The highest faces, so that every attack hits and takes the same path.
    await Promise.all([gm, player].map((page) => fixDice(page, [], { rest: "max" })));
    const result = await use({ table, gm, player });
    const errors = table.takeErrors();
    if (errors.length > 0) throw new Error(errors.join("\n"));
    return result;
  } finally {
    await table.close();
  }
}

const KIT = ["pistol", "knife", "riot-vest", "pistol-magazine", "bandage"];

/** The keys of so many items, of every kind that is carried. */
export const inventory = (length) => Array.from({ length }, (_, n) => KIT[n % KIT.length]);

export const shooter = (weapon, at) => ({
  name: "Ada",
  owner: "player1",
  at,
  items: [weapon],
  system: { attributes: { agility: 4 } },
});

/** An NPC who dodges, and whom no number of a benchmark's attacks brings down. */
export const guard = (name, at) => ({
  name,
  at,
  system: { attributes: { agility: 1 }, body: recordOf(PARTS, () => ({ value: LIMITS.amount, max: LIMITS.amount })) },
});

/** Ada, with a revolver, 20 ft from a guard. */
export async function duel(gm, player) {
  const scene = await makeScene(gm, { tokens: [shooter("revolver", [2, 4]), guard("Guard", [6, 4])] });
  await caughtUp(player);
  return { ...scene, ...scene.tokens };
}

/** Runs in a page. */
export const isWounded = (uuid) => Object.values(fromUuidSync(uuid).system.body).some(({ value, max }) => value < max);

/** Runs in the player's page: that many attacks through the macro API, each with a full gun, to the end of its card. */
export async function fire({ Ada, Guard, count }) {
  const [attacker, target] = [Ada, Guard].map(({ uuid }) => fromUuidSync(uuid));
  const [weapon] = attacker.actor.items;
  for (let shots = 0; shots < count; shots++) {
    if (weapon.system.loaded.value === 0) await weapon.update({ "system.loaded.value": weapon.system.loaded.max });
    const card = await game.terminals.settled(await game.terminals.attack({ attacker, weapon, target, distance: 20 }));
    if (card.system.state !== "applied") throw new Error(`An attack was ${card.system.state}.`);
  }
}

/** Reads Chromium's counters for a page, such as `ThreadTime` and `JSEventListeners`. */
export async function countersOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const read = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  return { session, read };
}

/**
 * Returns a function that gives a task's cost in ms: the CPU time of these pages' main threads, and of this process,
 * which is the table's server. Unlike time on the clock, it barely depends on what else the machine is doing.
 */
export async function meter(...pages) {
  const counters = await Promise.all(pages.map(countersOf));
  const spent = async () => {
    const all = await Promise.all(counters.map(({ read }) => read()));
    const { user, system } = process.cpuUsage();
    return all.reduce((total, { ThreadTime }) => total + ThreadTime * 1000, (user + system) / 1000);
  };
  return async (task) => {
    const before = await spent();
    await task();
    return (await spent()) - before;
  };
}

export function ratioRow(measure, large, small, limit = 12) {
  const result = `${(large / small).toFixed(1)} times (${large.toFixed(1)} and ${small.toFixed(1)} ms)`;
  return { measure: `${measure} ${ON_TABLE}`, result, target: `at most ${limit} times`, met: large <= limit * small };
}
