import { beginCombat, call, caughtUp, drained, makeScene } from "../test/support/index.js";
import { guard, median, meter, ratioRow, withSeats } from "./support.js";

const RUNS = 9;
const NAMES = Array.from({ length: 12 }, (_, n) => `Guard ${n}`);

/** Runs in the GM's page, and returns the card's UUID. One attacker makes a plain attack. */
async function fire([uuids, aimedAt]) {
  const { attack, volley, settled } = game.terminals;
  const [attackers, target] = [uuids.map((uuid) => fromUuidSync(uuid)), fromUuidSync(aimedAt)];
  const [attacker] = attackers;
  const request =
    attackers.length > 1
      ? await volley({ attackers, target })
      : await attack({ attacker, weapon: attacker.actor.items.contents[0], target });
  const card = await settled(request);
  const hits = card.system.entries.filter(({ type }) => type === "wounded").length;
  if (hits !== attackers.length) throw new Error(`${hits} of ${attackers.length} attacks hit.`);
  return card.uuid;
}

/** In a fight, with unlinked tokens that each spend a round and an action, at a target who dodges every hit. */
export default () =>
  withSeats({ noCanvas: true }, async ({ gm, player }) => {
    const armed = { items: ["pistol"], system: { attributes: { agility: 4 } } };
    const horde = NAMES.map((name, n) => ({ name, at: [4 + (n % 4), 4 + Math.floor(n / 4)], ...armed }));
    const { tokens } = await makeScene(gm, { tokens: [...horde, guard("Target", [6, 8])] });
    await beginCombat(gm, [...NAMES, "Target"]);
    const costOf = await meter(gm, player);
    const measure = async (count) => {
      await drained(gm);
      await caughtUp(player);
      let card;
      const cost = await costOf(async () => {
        card = await gm.evaluate(fire, [NAMES.slice(0, count).map((name) => tokens[name].uuid), tokens.Target.uuid]);
        await caughtUp(player);
      });
      await drained(gm);
      const waiting = await costOf(() => caughtUp(player));
      await call(gm, "undo", card);
      // Waiting for the other seat is no part of either.
      return cost - waiting;
    };
    const [many, one] = [[], []];
    for (let run = 0; run <= RUNS; run++) {
      many.push(await measure(NAMES.length));
      one.push(await measure(1));
    }
    return [ratioRow("A volley of twelve against one attack", median(many.slice(1)), median(one.slice(1)), 4)];
  });
