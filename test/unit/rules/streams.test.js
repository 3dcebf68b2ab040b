import { describe, expect, test } from "vitest";
import { eventsOf, Game, refusal, told, warnings } from "./game.js";

/** Ada opens fire on the Guard in the first round. Each hit deals 1. */
function streaming({ gun = "thompson", aim, target = "Guard", inFight = true } = {}) {
  const game = new Game({
    Ada: { at: [10, 10], items: ["pistol", gun, "drum-magazine", "pistol-magazine"], attributes: { agility: 4 } },
    Guard: { at: [13, 10], unaware: true },
    Bo: { at: [10, 13], unaware: true },
  });
  const fire = (name = target, more = {}) =>
    game.attack("Ada", name, { weapon: game.Ada.guns[1].id, trigger: "stream", ...more });
  if (inFight) game.round("Ada");
  fire(target, aim);
  return { game, fire, rounds: () => game.Ada.guns[1].loaded.value };
}
const ON = { continues: true };
const ends = (card) => eventsOf(card, "streamEnded").map(({ reason }) => reason);

describe("a stream", () => {
  test("takes an action to start, and keeps its aim", () => {
    const { game } = streaming({ aim: { part: "leftArm", cover: "partial", dark: true } });
    expect(game.Ada.acted).toBe("fight 1");
    expect(game.Ada.stream).toEqual({
      weapon: game.Ada.guns[1].id,
      target: "Guard",
      point: null,
      distance: 15,
      part: "leftArm",
      cover: "partial",
      dark: true,
      firedIn: "fight 1",
    });
  });

  test.each([ON, { part: "head" }])("goes on for free in the next round, with %j", (aim) => {
    const { game, fire, rounds } = streaming();
    game.round("Ada", 2);
    expect([told(fire("Guard", aim)), game.Ada.acted, rounds()]).toEqual([["fired", "hit", "wounded"], "fight 1", 30]);
  });

  test("goes on once in a round, and a second attack by hand is pointed out", () => {
    const { fire } = streaming();
    expect([refusal(() => fire("Guard", ON)), warnings(fire())]).toEqual(["alreadyFired", ["firedTwice"]]);
  });

  test("out of turn is pointed out", () => {
    const { game, fire } = streaming();
    game.round("Ada", 2, { own: false });
    expect([told(fire())[0], game.Ada.acted]).toEqual(["outOfTurn", "fight 1"]);
  });

  test("outside a fight goes on as often as one likes", () => {
    const { game, fire, rounds } = streaming({ inFight: false });
    fire("Guard", ON);
    expect([rounds(), game.Ada.stream.firedIn]).toEqual([30, ""]);
  });

  test("takes an action to redirect", () => {
    const { game, fire } = streaming();
    game.round("Ada", 2);
    expect(refusal(() => fire("Bo", ON))).toBe("noStream");
    fire("Bo");
    expect([game.Ada.acted, game.Ada.stream.target, game.left("Bo")]).toEqual(["fight 2", "Bo", 19]);
  });

  test.each([
    [12, 12, "fight 1"],
    [13, 12, "fight 2"],
    [12, 13, "fight 2"],
  ])("at the point 12, 12 and then at %i, %i last took an action in %s", (x, y, acted) => {
    const { game, fire } = streaming({ target: "", aim: { point: { x: 12, y: 12 } } });
    game.round("Ada", 2);
    fire("", { point: { x, y } });
    expect(game.Ada.acted).toBe(acted);
  });

  test.each([
    ["hides", (game) => (game.Guard.hidden = true)],
    ["falls", (game) => game.damage("Guard", "head", 12)],
  ])("whose target %s wastes its rounds, until an action turns it on them again", (_, lose) => {
    const { game, fire, rounds } = streaming();
    lose(game.round("Ada", 2));
    expect([fire("Guard", ON).attack.victims, rounds(), game.Ada.acted]).toEqual([[], 30, "fight 1"]);
    game.round("Ada", 3);
    expect([fire().attack.victims.length, game.Ada.acted]).toEqual([1, "fight 3"]);
  });

  test("goes on at a part that has been removed since", () => {
    const { game, fire } = streaming();
    game.round("Ada", 2);
    expect(fire("Guard", { ...ON, part: "tail" }).attack.victims).toMatchObject([{ part: "torso" }]);
  });

  test("allows no other attack", () => {
    const { game, fire } = streaming({ gun: "assault-rifle" });
    const others = [
      () => fire("Guard", { trigger: "single" }),
      () => game.attack("Ada", "Guard", { trigger: "stream" }),
    ];
    expect(others.map(refusal)).toEqual(["streaming", "streaming"]);
  });
});

describe("a stream ends", () => {
  test("for an action, when it is stopped", () => {
    const { game, rounds } = streaming();
    const stop = () => game.round("Ada", 2).act("Ada", { type: "stopStream" });
    expect([ends(stop()), game.Ada.acted, game.Ada.stream, rounds()]).toEqual([["stopped"], "fight 2", null, 35]);
    expect(refusal(stop)).toBe("noStream");
  });

  test("when its own gun is reloaded, and not another", () => {
    const { game } = streaming();
    game.Ada.guns[0].loaded.value = 1;
    expect(game.Ada.guns.map(({ id }) => ends(game.act("Ada", { type: "reload", weapon: id })))).toEqual([
      [],
      ["reloaded"],
    ]);
  });

  test("with its last rounds", () => {
    const { game, fire } = streaming({ gun: "sub-machine-gun", inFight: false });
    expect([ends(fire()), ends(fire()), game.Ada.stream]).toEqual([[], ["dry"], null]);
  });

  test("as its shooter falls or is stunned, and not as they are poisoned", () => {
    const inflict = (key) => streaming().game.act("Ada", { type: "inflict", key, turns: null, part: null });
    const cards = [streaming().game.damage("Ada", "head", 12), inflict("stunned"), inflict("poisoned")];
    expect(cards.map(ends)).toEqual([["down"], ["stunned"], []]);
  });

  test.each([
    ["down", (game) => (game.Ada.body.head.value = 0)],
    ["stunned", (game) => (game.Ada.conditions = [{ key: "stunned", turns: null, part: null, grip: null }])],
    ["weaponGone", (game) => game.Ada.guns.pop()],
    ["dry", (game) => (game.Ada.guns[1].loaded.value = 0)],
    ["combatOver", (game) => (game.Ada.turn = null)],
    ["combatOver", (game) => (game.Ada.turn.round = "fight2 1")],
    ["targetGone", (game) => game.deleted.push("Guard")],
    ["targetGone", (game) => game.offMap.push("Guard")],
  ])("for free after a change by hand: %s", (reason, change) => {
    for (const type of ["checkStream", "stopStream"]) {
      const { game } = streaming();
      change(game.round("Ada", 2));
      expect([ends(game.act("Ada", { type })), game.Ada.acted]).toEqual([[reason], "fight 1"]);
    }
  });

  test.each([
    ["in a later round", {}, () => {}],
    ["once a fight begins", { inFight: false }, () => {}],
    ["when it is at a point", { target: "", aim: { point: { x: 12, y: 12 } } }, () => {}],
    ["when no one is on a map", {}, (game) => game.offMap.push("Ada", "Guard")],
    ["when its target never had a token", {}, (game) => (game.Guard.token = "")],
  ])("not %s", (_, options, change) => {
    const { game } = streaming(options);
    change(game.round("Ada", 12));
    expect([told(game.act("Ada", { type: "checkStream" })), told(game.act("Bo", { type: "checkStream" }))]).toEqual([
      [],
      [],
    ]);
    expect(game.Ada.stream).not.toBeNull();
  });
});
