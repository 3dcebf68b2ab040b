import { expect, test } from "vitest";
import { ability, Game } from "./game.js";

const attributes = { agility: 4, manpower: 4 };

/** The shade is Ada's phantom. It stands beside a real guard. */
function haunted(...items) {
  const game = new Game({
    Ada: { items, attributes, sanity: { value: 2, max: 10 } },
    Bo: { at: [0, 2], items, attributes },
    Shade: { at: [8, 0], unaware: true, items: ["revolver"] },
    Guard: { at: [8, 1], unaware: true },
  });
  game.Shade.subject.phantomOf = "Ada";
  game.rest = 4;
  return game;
}
const caught = ({ attack }) => attack.victims.map(({ subject }) => subject.name).sort();
const refusal = (key) => expect.objectContaining({ key });

test("a shot at a phantom spends a real round, and seems to wound it", () => {
  const game = haunted("revolver");
  game.attack("Ada", "Shade");
  expect(game.Ada.guns[0].loaded.value).toBe(5);
  expect(game.left("Shade")).toBeLessThan(20);
});

test("no one else can attack a phantom or use a power on it, and it attacks no one", () => {
  const spit = { trigger: "use", target: "other", range: 60, outcomes: [{ type: "damage", amount: "3" }] };
  const game = haunted("revolver", ability("Spit", spit));
  expect(() => game.attack("Bo", "Shade")).toThrow(refusal("phantomTarget"));
  expect(() => game.use("Bo", "Spit", { target: "Shade" })).toThrow(refusal("phantomTarget"));
  expect(() => game.attack("Shade", "Ada")).toThrow(refusal("phantomActs"));
  expect(game.Bo.guns[0].loaded.value).toBe(6);
});

test("only its own character's blast catches it", () => {
  expect(caught(haunted("rpg").attack("Ada", "Guard"))).toEqual(["Guard", "Shade"]);
  expect(caught(haunted("rpg").attack("Bo", "Guard"))).toEqual(["Guard"]);
});

test("only its own character's power reaches it", () => {
  const wail = {
    trigger: "use",
    target: "around",
    radius: 60,
    outcomes: [{ type: "damage", amount: "3", part: "torso" }],
  };
  const game = haunted(ability("Wail", wail));
  game.use("Bo", "Wail");
  expect([game.left("Shade"), game.left("Guard")]).toEqual([20, 17]);
  game.use("Ada", "Wail");
  expect([game.left("Shade"), game.left("Guard")]).toEqual([17, 14]);
});

test("once the psychosis lifts, its own character's blast passes through it", () => {
  const game = haunted("rpg");
  game.sanity("Ada", 1);
  expect(caught(game.attack("Ada", "Guard"))).toEqual(["Guard"]);
});

test("a terminal's gas reaches it only when its own character vents it", () => {
  const game = haunted(ability("Gas", { radius: 10, outcomes: [{ type: "damage", amount: 3, part: "torso" }] }));
  const vent = { type: "operate", power: game.Bo.powers[0], point: { x: 8, y: 0, elevation: 0 } };
  expect(game.act("Bo", vent).entries[0]).toMatchObject({ type: "power", released: true });
  expect([game.left("Shade"), game.left("Guard")]).toEqual([20, 17]);
  game.act("Ada", vent);
  expect([game.left("Shade"), game.left("Guard")]).toEqual([17, 14]);
});

test("killing a phantom earns nothing", () => {
  const gainFrom = (victim) => {
    const thrill = { trigger: "kill", target: "self", outcomes: [{ type: "adrenaline", amount: "1" }] };
    const game = haunted("revolver", ability("Thrill", thrill));
    const before = game.Ada.adrenaline.value;
    game.damage(victim, "torso", 19);
    game.attack("Ada", victim);
    expect(game.left(victim)).toBe(0);
    return game.Ada.adrenaline.value - before;
  };
  expect([gainFrom("Guard"), gainFrom("Shade")]).toEqual([1, 0]);
});
