import { call, caughtUp, drained, makeScene } from "../test/support/index.js";
import { duel, guard, median, ON_TABLE, ratioRow, shooter, withSeats } from "./support.js";

const CHAT_BYTES = 5400;
const CENTRE = [14, 7];

/** Runs in the player's page: one attack to its applied card. Returns its time, and what it stored and wrote. */
async function timedAttack({ from, target, at }) {
  const attacker = fromUuidSync(from);
  const [weapon] = attacker.actor.items;
  const aim = at
    ? { point: attacker.parent.grid.getCenterPoint({ i: at[1], j: at[0] }) }
    : { target: fromUuidSync(target) };
  const start = performance.now();
  const request = await game.terminals.attack({ attacker, weapon, ...aim });
  const card = await game.terminals.settled(request);
  const ms = performance.now() - start;
  const bytes = new TextEncoder().encode(JSON.stringify(request) + JSON.stringify(card)).length;
  return { ms, bytes, uuid: card.uuid, changes: card.system.step.changes };
}

/** Runs in the GM's page: answers a plain message with another, and with the updates that it names. */
function answerPlainly() {
  Hooks.on("createChatMessage", async ({ content }) => {
    if (content !== "ask") return;
    await ChatMessage.create({ content: "answer" });
    await Promise.all(globalThis.bare.map(([uuid, data]) => fromUuidSync(uuid).update(data)));
    game.socket.emit("system.terminals", "done");
  });
}

/** Runs in the player's page. */
async function timedPlainly() {
  const done = new Promise((resolve) => (globalThis.onDone = resolve));
  const start = performance.now();
  await ChatMessage.create({ content: "ask" });
  await done;
  return performance.now() - start;
}

/** A plan's changes as one update for each document. */
function updatesOf(changes) {
  const updates = new Map();
  for (const { uuid, op, path, result, paths, after } of changes) {
    const values = op === "add" ? [[path, result]] : paths.map((one, index) => [one, JSON.parse(after)[index]]);
    updates.set(uuid, { ...updates.get(uuid), ...Object.fromEntries(values) });
  }
  return [...updates];
}

/** The two take turns. The attack is undone, and the bare writes are put back, so that each starts from the same state. */
async function sideBySide({ gm, player }, aim, runs) {
  const [attacks, plain] = [[], []];
  const rest = () => drained(gm).then(() => caughtUp(player));
  for (let run = 0; run <= runs; run++) {
    await rest();
    const attack = await player.evaluate(timedAttack, aim);
    await call(gm, "undo", attack.uuid);
    await gm.evaluate((updates) => {
      const stored = (uuid, path) => [path, foundry.utils.getProperty(fromUuidSync(uuid)._source, path)];
      globalThis.bare = updates;
      globalThis.was = updates.map(([uuid, data]) => [
        uuid,
        Object.fromEntries(Object.keys(data).map((path) => stored(uuid, path))),
      ]);
    }, updatesOf(attack.changes));
    await rest();
    plain.push(await player.evaluate(timedPlainly));
    await gm.evaluate(() =>
      Promise.all(globalThis.was.map(([uuid, data]) => fromUuidSync(uuid).update(data))).then(() => {}),
    );
    attacks.push(attack);
  }
  // The first run only warms up.
  return { ours: median(attacks.slice(1).map(({ ms }) => ms)), bare: median(plain.slice(1)), bytes: attacks[0].bytes };
}

export default () =>
  withSeats({ noCanvas: true }, async (seats) => {
    const { gm, player } = seats;
    await gm.evaluate(answerPlainly);
    await player.evaluate(
      () => void game.socket.on("system.terminals", (word) => word === "done" && globalThis.onDone()),
    );
    const { Ada, Guard } = await duel(gm, player);
    const shot = await sideBySide(seats, { from: Ada.uuid, target: Guard.uuid }, 21);

    const crowd = Array.from({ length: 49 }, (_, n) =>
      guard(`Guard ${n}`, [CENTRE[0] - 3 + (n % 7), CENTRE[1] - 3 + Math.floor(n / 7)]),
    );
    const { tokens } = await makeScene(gm, { tokens: [shooter("rpg", [2, 7]), ...crowd] });
    const blast = await sideBySide(seats, { from: tokens.Ada.uuid, at: CENTRE }, 5);
    return [
      ratioRow("An attack against its bare writes", shot.ours, shot.bare, 2),
      ratioRow("A blast on 49 against its bare writes", blast.ours, blast.bare, 1.5),
      {
        measure: `Chat that one attack stores ${ON_TABLE}`,
        result: `${(shot.bytes / 1000).toFixed(1)} kB`,
        target: `at most ${CHAT_BYTES / 1000} kB`,
        met: shot.bytes <= CHAT_BYTES,
      },
    ];
  });
