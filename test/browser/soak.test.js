import { expect, test } from "vitest";
import { seeded } from "../../src/rules/dice/random.ts";
import { crash, freezeAt } from "../support/lag.js";
import { beginCombat, caughtUp, drained, makeScene, openTable, ready } from "../support/index.js";

const LONG = process.env.npm_lifecycle_event === "soak";
const ACTIONS = LONG ? 2000 : 100;
const SEED = Number(process.env.SOAK_SEED ?? 1);
const PLAYERS = ["player1", "player2", "player3", "player4"];
const BARBS = {
  name: "Barbed hook",
  type: "melee",
  system: {
    powers: [
      {
        trigger: "hit",
        resist: { attribute: "manpower", targetNumber: 6 },
        outcomes: [{ type: "condition", key: "bleeding", turns: 2 }],
      },
    ],
  },
};
const SPORES = {
  name: "Spores",
  type: "ability",
  system: {
    powers: [
      { trigger: "use", target: "around", radius: 20, outcomes: [{ type: "damage", amount: "1d4", part: "random" }] },
      { trigger: "turnStart", unless: "burning", outcomes: [{ type: "heal", amount: 2 }] },
      { trigger: "down", target: "around", radius: 20, outcomes: [{ type: "condition", key: "burning", turns: 1 }] },
    ],
  },
};
const KIT = [
  BARBS,
  SPORES,
  "pistol",
  "sub-machine-gun",
  "revolver",
  "knife",
  "tactical-vest",
  "revolver-bullets",
  "pistol-magazine",
  "pistol-magazine",
];

/** Runs on a seat. The numbers in `picks` choose who does what to whom, legal or not. */
function act({ kind, picks, twice }) {
  const pick = (list) => list[picks.pop() % list.length];
  const { terminals } = game;
  const tokens = game.scenes.active.tokens.contents;
  const anyone = picks.pop() % 8 === 0;
  const token = pick(tokens.filter(({ actor }) => anyone || actor.isOwner));
  const [actor, other] = [token.actor, pick(tokens)];
  const cards = game.messages.filter(({ type }) => type === "card").slice(-12);
  const waiting = cards.filter(({ system }) => system.state === "waiting");
  const weapon = pick(actor.items.filter(({ type }) => type === "firearm" || type === "melee"));
  const [card, awaited, item] = [pick(cards), pick(waiting), pick(actor.items.contents)];
  const [part, amount] = [pick(Object.keys(actor.system.body)), 1 + (picks.pop() % 8)];
  const post = (system) => ChatMessage.create({ type: "request", system });
  const deeds = {
    attack: () => terminals.attack({ attacker: token, weapon, target: other, part, distance: 5 }),
    volley: () =>
      terminals.volley({ attackers: tokens.filter((one) => one !== other && one.actor.isOwner), target: other }),
    use: () => terminals.use(actor.itemTypes.ability[0]),
    inflict: () => terminals.inflict(actor, { condition: pick(["poisoned", "stunned", "burning"]), turns: 1 }),
    cure: () => terminals.cure(actor, "stunned"),
    resist: () => {
      const asked = awaited?.system.entries.find(({ type }) => type === "asked");
      const payload = { serial: asked?.serial, choices: null };
      return post({ kind: "resist", actor: asked?.subject.uuid, card: awaited?.id, payload });
    },
    dodge: () => terminals.dodge(awaited),
    takeHit: () => terminals.takeHit(awaited),
    undo: () => terminals.undo(card),
    reload: () => terminals.reload(weapon),
    stop: () => terminals.stopStream(actor),
    damage: () => terminals.damage(actor, { part, amount }),
    heal: () =>
      Promise.all(["head", "throat", "torso"].map((vital) => terminals.heal(actor, { part: vital, amount: 12 }))),
    give: () =>
      post({
        kind: "transfer",
        actor: actor.uuid,
        payload: { item: item?.uuid, from: actor.uuid, to: other.actor.uuid },
      }),
    // The edit races the writer, which must act on the request that it checked.
    edit: async () => {
      if (game.user.isGM || other.actor.isOwner) return;
      const request = await terminals.loseSanity(actor, 1);
      await request.update({ "system.actor": other.actor.uuid });
    },
    forgeUndo: () => post({ kind: "undo", card: card?.id }),
    turn: () => game.user.isGM && game.combat.nextTurn(),
  };
  // A refusal is one of the expected results. Anything else is thrown on, and fails the test.
  const tolerate = (error) => {
    if (!error.key) throw error;
  };
  for (let click = twice ? 2 : 1; click > 0; click--) Promise.resolve(deeds[kind]()).catch(tolerate);
}

const KINDS = Object.entries({
  attack: 8,
  volley: 2,
  use: 2,
  inflict: 1,
  cure: 1,
  resist: 1,
  dodge: 4,
  takeHit: 2,
  undo: 2,
  reload: 3,
  stop: 2,
  damage: 1,
  heal: 3,
  give: 2,
  edit: 2,
  forgeUndo: 1,
  turn: 2,
}).flatMap(([kind, weight]) => Array(weight).fill(kind));

/** Runs on a seat: the numbers that cards can change, what is carried, and every card's state. */
function survey() {
  const actors = game.scenes.active.tokens.contents.map(({ actor }) => actor);
  const items = actors.flatMap((actor) => actor.items.contents);
  const gauges = actors.flatMap(({ uuid, _source: { system } }) => [
    ...Object.entries(system.body).map(([part, { value }]) => [`${uuid} system.body.${part}.value`, value]),
    [`${uuid} system.sanity.value`, system.sanity.value],
  ]);
  const cards = game.messages.filter(({ type }) => type === "card");
  const total = (list, of) => list.reduce((sum, entry) => sum + of(entry), 0);
  const attacksOn = ({ kind, facts }) => ({ attack: [facts], volley: facts.attacks })[kind] ?? [];
  const attacks = cards.flatMap(({ system }) => (system.state === "undone" ? [] : attacksOn(system)));
  const asksSomeone = (system) =>
    system.entries.some(({ type }) => type === "asked") ||
    attacksOn(system).some(({ victims }) => victims.some(({ awaits }) => awaits === "dodge"));
  const unreturned = total(
    cards.flatMap(({ system }) => system.entries),
    ({ type, path, amount }) => (type === "inexact" && /(loaded|rounds)\.value/.test(path) ? amount : 0),
  );
  return {
    gauges: Object.fromEntries(gauges),
    items: items.map(({ system }) => system.key).sort(),
    rounds:
      total(items, ({ system }) => (system.loaded ?? system.rounds)?.value ?? 0) +
      total(attacks, ({ rounds }) => rounds) +
      unreturned,
    cards: Object.fromEntries(cards.map(({ id, system }) => [id, system.state])),
    unfinished: cards.filter(({ system }) => system.unfinished).length,
    unhandled: game.messages.filter(({ type, system }) => type === "request" && system.state === "waiting").length,
    trespasses: cards.filter(({ system }) => {
      const [actor, request] = [system.actor && fromUuidSync(system.actor), game.messages.get(system.requests[0])];
      return actor && request && !actor.testUserPermission(request.author, "OWNER");
    }).length,
    answers: cards.flatMap(({ system }) => system.requests),
    stuck: cards.filter(({ system }) => system.state === "waiting" && !asksSomeone(system)).length,
    kinds: [...new Set(cards.map(({ system }) => system.kind))].sort((a, b) => a.localeCompare(b)),
  };
}

/** Runs on a seat that never leaves: keeps every plan that was ever stored, by its receipt. */
function recordPlans() {
  globalThis.plans = {};
  const record = ({ type, system }) => {
    if (type === "card" && system.unfinished) globalThis.plans[system.step.receipt] = system.step.changes;
  };
  Hooks.on("createChatMessage", record);
  Hooks.on("updateChatMessage", record);
}

/** Runs on a GM's seat: changes an item, and makes a card and changes that, whatever state the fight is in. */
function writeOfEachKind() {
  const { damage, undo } = game.terminals;
  const { actor } = game.scenes.active.tokens.find(({ actor: { items } }) => items.size > 0);
  void actor.items.contents[0].update({ name: foundry.utils.randomID() });
  const hook = Hooks.on("terminals.cardFinished", (card) => {
    if (card.system.kind !== "damage") return;
    Hooks.off("terminals.cardFinished", hook);
    void undo(card);
  });
  void damage(actor, { part: "torso", amount: 1 });
}

/** The tab that writes the card for a request, once the queue is empty. */
async function writerAmong(gms) {
  const onAll = (script) => Promise.all(gms.map(({ page }) => page.evaluate(script)));
  await drained(gms[0].page);
  await onAll(() => {
    globalThis.writes = false;
    Hooks.on("preCreateChatMessage", ({ type }) => void (globalThis.writes ||= type === "card"));
  });
  await drained(gms[0].page);
  return gms[(await onAll(() => globalThis.writes)).indexOf(true)];
}

test(
  `${ACTIONS} random actions by two GMs and four players leave every seat agreeing`,
  { timeout: 300_000 + ACTIONS * 1000 },
  async () => {
    const [die, jitter] = [seeded(SEED), seeded(SEED + 1)];
    const pick = (list) => list[die(list.length) - 1];
    const table = await openTable({ generation: 14, empty: true });
    const sit = async (seat) => ({
      seat,
      page: await seedDice(await table.seat(seat, { noCanvas: true, delay: () => jitter(25) })),
    });
    const seedDice = async (page) => {
      await page.evaluate(
        (state) => void (CONFIG.Dice.randomUniform = () => (state = (state * 48271) % 2147483647) / 2147483647),
        die(1e6),
      );
      return page;
    };

    const gms = [await sit("gm"), await sit("gm2")];
    const system = { attributes: { agility: 2, manpower: 2 } };
    const { tokens } = await makeScene(gms[0].page, {
      tokens: [
        ...PLAYERS.map((owner, row) => ({ name: owner, owner, at: [3, 2 + 3 * row], items: KIT, system })),
        ...[0, 1].map((row) => ({ name: `guard${row}`, at: [7, 3 + 4 * row], items: KIT, system })),
      ],
    });
    await gms[0].page.evaluate(() =>
      Promise.all(
        game.scenes.active.tokens.map(({ actor }) => actor.itemTypes.armor[0].update({ "system.equipped": true })),
      ).then(() => {}),
    );
    await beginCombat(gms[0].page, Object.keys(tokens));
    const players = [];
    for (const seat of PLAYERS) players.push(await sit(seat));
    const witness = players[0].page;
    await witness.evaluate(recordPlans);
    const before = await witness.evaluate(survey);

    const play = (page, kind) =>
      page.evaluate(act, { kind, picks: Array.from({ length: 12 }, () => die(1000)), twice: die(6) === 1 });

    /** The writer stops between two writes, and wakes only when a new tab has done its work and more. */
    async function stall() {
      if (gms.length === 0) return;
      const { page, seat } = await writerAmong(gms);
      const spare = await sit(seat);
      const { frozen, wake } = await freezeAt(page, pick(["createChatMessage", "updateChatMessage", "updateItem"]));
      let stopped = false;
      void frozen.then(() => (stopped = true));
      const playOn = async () => {
        const player = pick(players).page;
        await play(player, pick(["attack", "attack", "dodge", "reload", "heal"]));
        await caughtUp(player);
      };
      for (let tries = 20; tries > 0; tries = stopped ? 0 : tries - 1) await playOn();
      // Late in a run every gun may be empty, and everyone stunned.
      if (!stopped) await spare.page.evaluate(writeOfEachKind);
      await frozen;
      for (let more = 6; more > 0; more--) await playOn();
      await drained(spare.page);
      await wake();
      await caughtUp(page);
      await spare.page.close();
    }

    const upsets = [
      stall,
      async () =>
        gms.length > 0 && seedDice(await ready(await ((page) => page.reload().then(() => page))(pick(gms).page))),
      async () => gms.length < 3 && gms.push(await sit("gm")),
      async () => gms.length > 0 && gms.shift().page.close(),
      // The next writer waits over 10 s for a tab that has crashed, so the short run leaves that to writer.test.js.
      async () => gms.length > 0 && (LONG ? crash(gms.shift().page) : gms.shift().page.close()),
      async () => gms.length < 3 && gms.push(await sit(pick(["gm", "gm2"]))),
    ];
    const between = Math.min(50, Math.floor(ACTIONS / upsets.length));
    for (let step = 1; step <= ACTIONS; step++) {
      const kind = pick(KINDS);
      const { page } = pick(["volley", "turn"].includes(kind) && gms.length > 0 ? gms : [...players, ...gms]);
      await play(page, kind);
      // Upsets come while the writer is still busy, so that they fall between two of its writes.
      if (step % between === 0) await upsets[(step / between - 1) % upsets.length]();
      else if (step % 4 === 0) await caughtUp(page);
    }

    if (gms.length === 0) gms.push(await sit("gm"));
    const pages = [...players, ...gms].map(({ page }) => page);
    await caughtUp(...pages);
    await drained(gms[0].page);
    await drained(gms[0].page);
    await caughtUp(...pages);
    const [after, ...others] = await Promise.all(pages.map((page) => page.evaluate(survey)));

    for (const other of others)
      expect({ ...other, answers: other.answers.toSorted() }).toEqual({ ...after, answers: after.answers.toSorted() });
    expect([after.unfinished, after.unhandled, after.stuck, after.trespasses]).toEqual([0, 0, 0, 0]);
    expect(["attack", "use", "volley"].filter((kind) => !after.kinds.includes(kind))).toEqual([]);
    expect(new Set(after.answers).size).toBe(after.answers.length);
    expect([after.rounds, after.items]).toEqual([before.rounds, before.items]);
    const expected = { ...before.gauges };
    for (const { op, uuid, path, amount } of Object.values(await witness.evaluate(() => globalThis.plans)).flat()) {
      if (op === "add" && `${uuid} ${path}` in expected) expected[`${uuid} ${path}`] += amount;
    }
    expect(after.gauges).toEqual(expected);
    expect(Object.values(after.cards).filter((state) => state === "applied").length).toBeGreaterThan(ACTIONS / 10);
  },
);
