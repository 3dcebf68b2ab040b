import { beforeAll, expect, test } from "vitest";
import { entrantOf, openFight } from "../../scripts/forecast/cast.ts";
import { seeded } from "../../src/rules/dice/random.ts";
import { Battle } from "../../src/rules/forecast/battle.ts";
import { takeTurn } from "../../src/rules/forecast/tactics.ts";
import { call, fixDice, makeScene, openTable, setSetting, update } from "../support/index.js";
import { library } from "../unit/rules/support.js";

const [SQUARE, ROUNDS] = [100, 3];

const person = (name, attributes, keys) => ({
  name,
  type: "npc",
  system: { attributes },
  items: keys.map((key) => library.find("Item", key)),
});

/** All are NPCs, so that play asks nobody. Each starts on a diagonal from its nearest enemy. */
const CAST = [
  [person("Axe", { manpower: 4, agility: 2 }, ["fire-axe"]), "party", [9, 9]],
  [person("Gun", { agility: 4 }, ["revolver", "grenade"]), "party", [13, 17]],
  [library.find("Actor", "loose-connection"), "enemies", [10, 10]],
  [library.find("Actor", "the-overdue"), "enemies", [15, 15]],
];

/** What is left of an event without the names and numbers that only file it. */
function gist({ subject, power, serial: _serial, scope: _scope, cause: _cause, receipt: _receipt, ...event }) {
  const { point: _pixels, ...rest } = event;
  const told = { ...rest, who: subject.name, power: power?.item.name, item: undefined };
  return JSON.parse(JSON.stringify(told));
}

/** A forecast's fight that notes each order, with the dice that it took and what came of it. */
class Recording extends Battle {
  orders = [];

  constructor(diagonal, seed) {
    const entrants = CAST.map(([source, side, [x, y]]) => entrantOf(source, side, { x, y }));
    const setup = openFight(entrants, 1);
    const die = seeded(seed);
    const roll = (sides) => {
      const face = die(sides);
      this.current?.dice.push([face, sides]);
      return face;
    };
    super({ ...setup, ground: { ...setup.ground, diagonal } }, roll, (event) => this.current.events.push(gist(event)));
  }

  places = () => this.contestants.map(({ square: { x, y } }) => [x * SQUARE, y * SQUARE]);

  play(order) {
    const { who, aim, power } = order;
    const arm = this.contestantAt(who.token).arms.find(({ id }) => id === aim?.weapon);
    const item = arm?.name ?? who.powers.find(({ id }) => id === power).item.name;
    const target = this.fighter(aim?.target ?? order.target).subject.name;
    const before = this.places();
    this.current = { who: who.subject.name, item, target, aim, before, dice: [], events: [] };
    super.play(order);
    this.orders.push({ ...this.current, after: this.places() });
    this.current = null;
  }
}

let gm;
beforeAll(async () => {
  gm = await (await openTable({ empty: true })).seat("gm", { noCanvas: true });
});

test.each([
  ["as one square", 0, 1, 1],
  ["double", 3, 2, 1],
])(
  "the forecast and play give the same events from the same dice, with diagonals counted %s",
  async (_, rule, diagonal, seed) => {
    const battle = new Recording(diagonal, seed);
    for (let round = 0; round < ROUNDS; round++) for (const one of battle.contestants) takeTurn(battle, one);
    const told = battle.orders.flatMap(({ events }) => events.map(({ type }) => type));
    expect(told).toEqual(
      expect.arrayContaining(["dodged", "moved", "wounded", "power", "checked", "consumed", "down"]),
    );
    expect(battle.orders[0]).toMatchObject({ item: "Fire axe", aim: { distance: 5 } });

    await setSetting(gm, "gridDiagonals", rule, "core");
    const cast = CAST.map(([{ name, system, items }, , at]) => ({ name, system, items, at }));
    const { tokens } = await makeScene(gm, { columns: 40, rows: 40, tokens: cast });
    const uuids = cast.map(({ name }) => tokens[name].uuid);
    const places = () => gm.evaluate((all) => all.map(fromUuidSync).map(({ x, y }) => [x, y]), uuids);

    for (const { who, item: name, target, aim, before, after, dice, events } of battle.orders) {
      // Walking is the one thing that is not an order.
      for (const [index, [x, y]] of (await places()).entries())
        if (String([x, y]) !== String(before[index]))
          await update(gm, uuids[index], { x: before[index][0], y: before[index][1] });
      const item = await gm.evaluate(
        ([uuid, wanted]) => fromUuidSync(uuid).items.getName(wanted)?.uuid,
        [tokens[who].actor, name],
      );
      await fixDice(gm, dice);
      const card = aim
        ? await call(gm, "attack", {
            attacker: tokens[who].uuid,
            weapon: item,
            target: tokens[target].uuid,
            part: aim.part,
          })
        : await call(gm, "use", item, { target: tokens[target].uuid });
      expect(card.entries.filter(({ type }) => type).map(gist), `${who} with ${name}`).toEqual(events);
      expect(card.facts.distance).toBe(aim?.distance);
      expect(await places()).toEqual(after);
    }
  },
);
