import { describe, expect, test } from "vitest";
import english from "../../../lang/en/terminal.json" with { type: "json" };
import { recordOf } from "../../../src/rules/basics.ts";
import { mayRead } from "../../../src/rules/creature/access.ts";
import { isFaulty, levelAfter, markersIn } from "../../../src/rules/creature/markers.ts";
import { NO_CHOICES } from "../../../src/rules/dice/check.ts";
import { readPower } from "../../../src/rules/powers/power.ts";
import {
  breakInOutcome,
  breakInProblem,
  breakInRoll,
  highestOf,
  mustBeRunnable,
  standingOf,
} from "../../../src/rules/terminal/clearance.ts";
import { interpret, VERBS } from "../../../src/rules/terminal/shell.ts";
import { doorAfter, isLitAfter } from "../../../src/rules/terminal/terminal.ts";
import { cleared, readVisit, respond, withExchange } from "../../../src/rules/terminal/visit.ts";
import { Game, refusal, told } from "./game.js";

const VOCABULARY = recordOf(VERBS, (verb) => english.TERMINALS.Terminal.verb[verb].words.split(", "));

// Listed as: 1 Night rota, 2 Subject 117, 3 Café menu, 4 Night log, 5 Open cell, 6 Vent gas.
const DESK = {
  files: [
    { id: "log", name: "Night log", kind: "log", access: "delta" },
    { id: "rota", name: "Night rota", kind: "file", access: "none" },
    { id: "subject", name: "Subject 117", kind: "file", access: "gamma" },
    { id: "menu", name: "Café menu", kind: "mail", access: "eta" },
  ],
  commands: [
    { id: "cell", name: "Open cell", access: "epsilon", once: false },
    { id: "gas", name: "Vent gas", access: "none", once: true },
  ],
  passwords: [
    { word: "Blue Heron", access: "gamma" },
    { word: "0451", access: "zeta" },
    { word: "", access: "alpha" },
  ],
  breakIn: 9,
  mayPush: true,
  locked: false,
  spent: {},
};
const operator = (access, more) => ({ access, keycards: [], passwords: [], attempt: null, ...more });
const tried = (outcome, choices = NO_CHOICES) => ({ attempt: { outcome, choices } });

describe("a typed line", () => {
  test.each([
    ["  HeLp ", { verb: "help" }],
    ["?", { verb: "help" }],
    ["dir", { verb: "ls" }],
    ["break  in", { verb: "hack" }],
    ["log out", { verb: "logout" }],
    ["READ   night_ROTA", { verb: "read", id: "rota" }],
    ['cat "cafe"', { verb: "read", id: "menu" }],
    ["read 4", { verb: "read", id: "log" }],
    ["2", { verb: "read", id: "subject" }],
    ["read 117", { verb: "read", id: "subject" }],
    ["nightlog", { verb: "read", id: "log" }],
    ["open cell", { verb: "run", id: "cell" }],
    ["run gas", { verb: "run", id: "gas" }],
    ["0451", { verb: "password", words: "0451" }],
    ["pw red  heron", { verb: "password", words: "red heron" }],
    ["say Who is there?", { verb: "say", words: "Who is there?" }],
    ["read night", { verb: "unclear", why: "which", ids: ["log", "rota"] }],
    ["run", { verb: "unclear", why: "which", ids: ["cell", "gas"] }],
    ["read subjcet", { verb: "unclear", why: "noSuch", ids: ["subject"] }],
    ["raed rota", { verb: "unclear", why: "unknown", ids: [], meant: "read" }],
    ["xyzzy", { verb: "unclear", why: "unknown", ids: [] }],
  ])("%j", (typed, intent) => expect(interpret(DESK, typed, VOCABULARY)).toEqual(intent));

  test.each(["6", "vent", "run vnet gas", "read vent gas"])("%j offers a command, and does not run it", (typed) => {
    expect(interpret(DESK, typed, VOCABULARY)).toMatchObject({ verb: "unclear", ids: ["gas"] });
  });
});

describe("access at a terminal", () => {
  const card = (access) => ({ name: `${access} card`, access });

  test.each([
    [operator("delta", { keycards: [card("eta"), card("none")] }), "delta", "role"],
    [operator("eta", { keycards: [card("delta"), card("beta")], passwords: ["blueheron"] }), "beta", "keycard"],
    [operator("eta", { keycards: [card("delta")], passwords: ["BLUE heron"] }), "gamma", "password"],
    [operator("eta", { passwords: ["", "an old one"] }), "eta", "role"],
    [operator("none", tried("in")), "eta", "role"],
    [operator("eta", { passwords: ["blue heron"], ...tried("in") }), "beta", "password"],
    [operator("alpha", tried("in")), "alpha", "role"],
    [operator("delta", tried("failed")), "delta", "role"],
  ])("is the best that one holds, and one more for breaking in: %#", (who, access, by) => {
    expect(standingOf(DESK, who)).toMatchObject({ access, by });
  });

  test("a lock takes the best of several levels", () => expect(highestOf(["eta", "gamma", "none"])).toBe("gamma"));

  const answer = (who, typed, terminal = DESK) =>
    respond(terminal, who, readVisit({ read: ["menu"] }), interpret(terminal, typed, VOCABULARY));

  test("opens a file at its level, and records only what was opened", () => {
    expect(answer(operator("delta"), "night log")).toEqual({
      reply: { type: "read", id: "log" },
      learnt: { read: ["menu", "log"] },
    });
    expect(answer(operator("epsilon"), "night log")).toEqual({
      reply: { type: "refusal", key: "fileDenied", values: { name: "Night log" } },
    });
    expect(answer(operator("none"), "night rota").reply.type).toBe("read");
    expect(answer(operator("none"), "cafe menu").reply.key).toBe("fileDenied");
  });

  test("keeps a right password, even one that a keycard outranks for now", () => {
    expect(answer(operator("eta"), "pass 0451")).toMatchObject({
      reply: { key: "accepted" },
      learnt: { passwords: ["0451"] },
    });
    expect(answer(operator("eta", { keycards: [card("beta")] }), "pass 0451")).toMatchObject({
      reply: { key: "nothingGained" },
      learnt: { passwords: ["0451"] },
    });
    expect(answer(operator("eta"), "pass 0452")).toEqual({ reply: { type: "refusal", key: "wrongPassword" } });
  });

  test("a locked terminal gives nothing even to Alpha, but still listens", () => {
    const locked = { ...DESK, locked: true };
    expect(() => answer(operator("alpha"), "night rota", locked)).toThrow("terminalLocked");
    expect(() => mustBeRunnable(locked, operator("alpha"), "gas")).toThrow("terminalLocked");
    expect(answer(operator("eta"), "say please", locked).reply.key).toBe("sent");
  });

  test("a command needs its level, and may work only once", () => {
    const used = { ...DESK, spent: { gas: true, cell: true } };
    expect(mustBeRunnable(used, operator("epsilon"), "cell").name).toBe("Open cell");
    expect(() => mustBeRunnable(DESK, operator("zeta"), "cell")).toThrow("commandDenied");
    expect(() => mustBeRunnable(used, operator("alpha"), "gas")).toThrow("commandSpent");
    expect(() => mustBeRunnable(DESK, operator("alpha"), "rota")).toThrow("commandGone");
  });
});

test("a screen keeps its last 30 lines, and a damaged record reads as far as it can", () => {
  let visit = readVisit({ exchanges: "junk", read: ["rota"] });
  for (let line = 1; line <= 35; line++) visit = { ...visit, ...withExchange(visit, `${line}`, { type: "ls" }) };
  expect([visit.exchanges.length, visit.exchanges[0].typed, visit.first]).toEqual([30, "6", 6]);
  expect({ ...visit, ...cleared(visit) }).toMatchObject({ exchanges: [], read: ["rota"], first: 36 });
});

describe("breaking in", () => {
  test.each([
    [{}, operator("eta"), null, "nothingToPush"],
    [{}, operator("eta", tried("failed")), "mustPush", null],
    [{ mayPush: false }, operator("eta", tried("failed")), "noMoreTries", "noMoreTries"],
    [{}, operator("eta", tried("caught")), "noMoreTries", "noMoreTries"],
    [{}, operator("eta", tried("in")), "alreadyIn", "alreadyIn"],
    [{}, operator("alpha"), "highestAccess", "highestAccess"],
    [{ breakIn: null }, operator("eta"), "cannotBreakIn", "cannotBreakIn"],
    [{ locked: true }, operator("eta", tried("failed")), "terminalLocked", "terminalLocked"],
  ])("gets one try and one push: %#", (changes, who, ...problems) => {
    expect([false, true].map((pushed) => breakInProblem({ ...DESK, ...changes }, who, pushed))).toEqual(problems);
  });

  test("meets the number, and only a failed push is caught", () => {
    const outcomes = [9, 8].flatMap((total) => [false, true].map((pushed) => breakInOutcome(total, 9, pushed)));
    expect(outcomes).toEqual(["in", "in", "failed", "caught"]);
  });

  test("rolls Intelligence with Computer science, and a push does without the adrenaline", () => {
    const game = new Game({ ada: { type: "character", attributes: { intelligence: 2 }, items: ["computer-science"] } });
    const totalOf = ({ choices }) =>
      game
        .dice(4, 2, 1, 1)
        .act("ada", { type: "breakIn", choices })
        .entries.find(({ type }) => type === "checked").roll.total;
    const first = breakInRoll(DESK, operator("eta"), { ...NO_CHOICES, adrenaline: 1 });
    expect(totalOf(first)).toBe(4 + 2 + 1 + 3);
    expect(totalOf(breakInRoll(DESK, operator("eta", tried("failed", first.choices)), null))).toBe(4 + 2 + 3);
    expect(game.ada.adrenaline.value).toBe(1);
  });
});

describe("a command", () => {
  const gas = (target) => ({
    ...readPower({ target, radius: 10, cost: { sanity: 3 }, outcomes: [{ type: "damage", amount: 4, part: "torso" }] }),
    id: "gas",
    item: { id: "gas", name: "Gas" },
  });

  test.each([
    ["a spot", "around", [6, 0], [20, 20, 16]],
    ["the operator's space", "around", null, [16, 16, 20]],
    ["the operator alone", "self", null, [16, 20, 20]],
  ])("releases its power at %s, at no cost, and can be undone", (_, target, at, left) => {
    const game = new Game({ ada: { type: "character" }, near: { at: [2, 0] }, far: { at: [8, 0] } });
    const torsos = () => ["ada", "near", "far"].map((name) => game.left(name));
    const point = at && { x: at[0], y: at[1], elevation: 0 };
    const card = game.act("ada", { type: "operate", power: gas(target), point });
    expect([torsos(), game.ada.sanity.value]).toEqual([left, 10]);
    game.undo(card);
    expect(torsos()).toEqual([20, 20, 20]);
  });

  test("is not run by someone who is down", () => {
    const game = new Game({ ada: { type: "character" } });
    game.damage("ada", "torso", 20);
    expect(() => game.act("ada", { type: "operate", power: null, point: null })).toThrow("down");
  });

  test("works doors and lights", () => {
    const after = (to) => ["open", "shut", "locked"].map((state) => doorAfter(state, to)).join();
    expect(["open", "shut", "lock", "unlock"].map(after)).toEqual([
      "open,open,open",
      "shut,shut,locked",
      "locked,locked,locked",
      "open,shut,shut",
    ]);
    expect(["on", "off", "toggle"].map((to) => [true, false].map((lit) => isLitAfter(lit, to)).join())).toEqual([
      "true,true",
      "false,false",
      "false,true",
    ]);
  });
});

describe("a classified passage", () => {
  test.each([
    "[[/clasified gamma]]",
    "[[/classifeid gamma]]",
    "[[/classify gamma]]",
    "[[classified gamma]]",
    "[[\\classified gamma]]",
    "[/classified gamma]",
    "[[/classified gamma]",
    "[[/classified gamma",
    "[[/classifiedgamma]]",
    "[[/classified: gamma]]",
    "[[/classified gama]]",
  ])("after %s is open to no one", (typed) => {
    const [marker, ...others] = markersIn(`It is ${typed} behind you.`);
    expect([marker.from, marker.to, others]).toEqual([6, 6 + typed.length, []]);
    expect([marker.level !== "", isFaulty(marker), mayRead(["alpha"], [levelAfter(marker)])]).toEqual([
      true,
      true,
      false,
    ]);
  });

  test.each(["[classified]", "[Classified: Gamma]", "It is classified.", "[[/check agility 5]]", "[[/clarify this]]"])(
    "is not begun by %s",
    (text) => expect(markersIn(text)).toEqual([]),
  );

  test("is open to a reader if any one of their levels clears all of its own", () => {
    const [marker] = markersIn("[[ /Classified GAMMA ]]");
    expect([isFaulty(marker), levelAfter(marker)]).toEqual([false, "gamma"]);
    expect(mayRead([null, "eta", "gamma"], ["gamma", "delta"])).toBe(true);
    expect(mayRead(["gamma", "delta"], ["gamma", "beta"])).toBe(false);
    expect(mayRead([], ["eta"])).toBe(false);
  });
});

describe("a terminal's replies", () => {
  const note = (key, more) => ({ type: "note", key, values: {}, ...more });
  const replyTo = (typed, terminal = DESK) =>
    respond(terminal, operator("eta"), readVisit({}), interpret(terminal, typed, VOCABULARY)).reply;

  test.each([
    ["ls", { type: "ls" }],
    ["whoami", { type: "whoami" }],
    ["say", note("sayWhat")],
    ["pass", note("whichPassword")],
    ["read night", note("which", { values: { verb: "" }, ids: ["log", "rota"] })],
    ["  raed rota", note("meant", { values: { verb: "read" }, ids: [] })],
  ])("to %j", (typed, reply) => expect(replyTo(typed)).toEqual(reply));

  test("give help although it is locked, and say when a file has gone", () => {
    expect(replyTo("help", { ...DESK, locked: true })).toEqual({ type: "help" });
    expect(respond(DESK, operator("eta"), readVisit({}), { verb: "read", id: "burnt" })).toEqual({
      reply: note("noSuch"),
    });
  });

  test("are all read back as they were stored, with the GM's answers", () => {
    const replies = [
      ...["help", "ls", "whoami"].map((type) => ({ type })),
      ...["read", "ran"].map((type) => ({ type, id: "rota" })),
      note("which", { values: { verb: "read", count: 2 }, ids: ["log"] }),
      { type: "refusal", key: "wrongPassword" },
    ];
    const exchanges = replies.map((reply, number) => ({ number, typed: "a line", reply }));
    const visit = {
      exchanges,
      last: 6,
      first: 2,
      read: ["rota"],
      passwords: ["0451"],
      answers: [{ id: "one", after: 3, text: "No." }],
    };
    expect([readVisit(visit), cleared(visit)]).toEqual([visit, { exchanges: [], last: 7, first: 7 }]);
    expect(readVisit(null)).toEqual({ exchanges: [], last: 0, first: 0, read: [], passwords: [], answers: [] });
  });

  test("name the command that is refused", () => {
    const run = (id) => refusal(() => mustBeRunnable({ ...DESK, spent: { gas: true } }, operator("eta"), id));
    expect(["cell", "gas"].map(run)).toEqual([
      ["commandDenied", { name: "Open cell" }],
      ["commandSpent", { name: "Vent gas" }],
    ]);
  });

  test("refuse a roll to break in with the reason", () => {
    expect(refusal(() => breakInRoll(DESK, operator("alpha"), NO_CHOICES))).toBe("highestAccess");
  });
});

describe("a terminal with many files", () => {
  const names = [
    "Help",
    "Log 2 b",
    "Log 2",
    "Rota",
    ...Array.from({ length: 8 }, (_, index) => `Sheet ${"abcdefgh"[index]}`),
    "3 wishes",
  ];
  const shelf = { ...DESK, files: names.map((name) => ({ id: name, name, kind: "file", access: "none" })) };

  test.each([
    ["help", { verb: "help" }],
    ["read log 2", { verb: "read", id: "Log 2" }],
    [" 12 ", { verb: "read", id: "Sheet h" }],
    ["  read   3 wi", { verb: "read", id: "3 wishes" }],
    [" 0451 ", { verb: "password", words: "0451" }],
    ["x2", { verb: "unclear", why: "unknown" }],
    ["2x", { verb: "unclear", why: "unknown" }],
    ["read rxya", { verb: "unclear", ids: [] }],
    ["read rxta", { verb: "unclear", ids: ["Rota"] }],
  ])("takes %j for %j", (typed, intent) => expect(interpret(shelf, typed, VOCABULARY)).toMatchObject(intent));
});

test("an operator's standing names the keycard that counts, and a role wins a tie", () => {
  const keycards = [{ name: "Red card", access: "zeta" }];
  const holders = [
    operator("eta", { keycards }),
    operator("zeta", { keycards }),
    operator("eta", { passwords: ["0451"] }),
  ];
  expect(holders.map((who) => standingOf(DESK, who))).toMatchObject([
    { by: "keycard", keycard: "Red card" },
    { by: "role", keycard: "" },
    { by: "password", keycard: "" },
  ]);
  expect(highestOf([])).toBe("none");
});

test("work at a terminal takes an action, and its power pushes from where it is released", () => {
  const game = new Game({ ada: { at: [5, 5] }, near: { at: [9, 5] } }).round("ada");
  expect([told(game.act("ada", { type: "operate", power: null, point: null })), game.ada.acted]).toEqual([
    [],
    "fight 1",
  ]);
  const power = { ...readPower({ target: "around", outcomes: [{ type: "push", amount: 10 }] }), item: { id: "fan" } };
  const card = game.act("ada", { type: "operate", power, point: { x: 10, y: 5, elevation: 0 } });
  expect([card.entries[0], game.placeOf("near")]).toMatchObject([{ type: "power", point: { x: 10 } }, [7, 5]]);
  game.act("ada", { type: "breakIn", choices: NO_CHOICES });
  expect(game.named).toEqual(["breakIn"]);
});

test.each([
  ["[[/classified]]", "", false],
  ["[[/classified alpha]]", "alpha", false],
  ["[[/classified", "", true],
  ["[/classified]]", "", true],
  ["[[/classified=beta", "=beta", true],
])("the marker %s has the level %j, and is faulty: %s", (typed, level, faulty) => {
  const [marker] = markersIn(typed);
  expect([marker.level, isFaulty(marker), levelAfter(marker)]).toEqual([level, faulty, faulty ? "" : level]);
});
