import { describe, expect, test } from "vitest";
import {
  ability,
  afflict,
  brawl,
  claw,
  conditionsOf,
  DODGE,
  Game,
  gives,
  hurts,
  refusalOf,
  shakes,
  takeTurn,
  told,
} from "./cast.js";

const REWARD = { trigger: "kill", outcomes: [{ type: "adrenaline", amount: 3 }] };

describe("use", () => {
  const focus = (more) => brawl([ability("Focus", { outcomes: [{ type: "adrenaline", amount: 3 }], ...more })]);

  test.each([
    [false, true],
    [true, false],
  ])("with free: %s, the action is spent: %s", (free, spent) => {
    const game = focus({ free });
    const hasActed = takeTurn(game.Thing);
    game.use("Thing", "Focus");
    expect([game.Thing.adrenaline.value, hasActed()]).toEqual([2 + 3, spent]);
  });

  test("is refused to the stunned and the down", () => {
    const game = focus();
    afflict(game, "Thing", "stunned");
    expect(refusalOf(() => game.use("Thing", "Focus"))).toBe("stunned");
    game.damage("Thing", "torso", 20);
    expect(refusalOf(() => game.use("Thing", "Focus"))).toBe("down");
  });

  test("cannot set off a power of another trigger", () => {
    const game = brawl([ability("Feed", REWARD)]);
    expect(refusalOf(() => game.use("Thing", "Feed", { power: game.Thing.powers[0].id }))).toBe("itemGone");
  });
});

describe("hit", () => {
  const VENOM = { trigger: "hit", outcomes: [gives("poisoned")] };

  test("needs a hit", () => {
    const game = brawl([claw(VENOM)], {}, { attributes: { manpower: 2 } });
    game.attack("Thing", "Ada");
    expect(conditionsOf(game.Ada)).toEqual([]);
    game.dice(2, 1).attack("Thing", "Ada");
    expect([conditionsOf(game.Ada), conditionsOf(game.Thing)]).toEqual([["poisoned"], []]);
  });

  test.each([
    ["a failed dodge", [1, 1], 16, ["poisoned"]],
    ["a tied dodge", [4, 3], 18, ["poisoned"]],
    ["a clean dodge", [4, 4], 20, []],
  ])("waits for the dodge: %s", (_name, faces, left, conditions) => {
    const game = brawl([claw(VENOM)], { type: "character", unaware: false, attributes: { agility: 2 } });
    const card = game.attack("Thing", "Ada");
    expect(conditionsOf(game.Ada)).toEqual([]);
    game.dice(...faces).answer(card, DODGE);
    expect([game.left("Ada"), conditionsOf(game.Ada)]).toEqual([left, conditions]);
  });

  test("counts a hit that armor stops", () => {
    const game = brawl([claw(VENOM)], { items: ["riot-vest"] });
    game.attack("Thing", "Ada");
    expect([game.left("Ada"), conditionsOf(game.Ada)]).toEqual([20, ["poisoned"]]);
  });

  test("on a weapon is that weapon's alone, and on an ability is every weapon's", () => {
    const game = brawl([claw(VENOM), ability("Dread", { trigger: "hit", outcomes: [shakes(2)] })]);
    game.attack("Thing", "Ada", { weapon: "" });
    expect([conditionsOf(game.Ada), game.Ada.sanity.value]).toEqual([[], 8]);
  });

  test("happens once for all of a chain fire's bullets", () => {
    const game = brawl([["pepperbox", { powers: [{ trigger: "hit", outcomes: [shakes(1)] }] }]], { naturalArmor: 9 });
    const card = game.dice(1, 1, 1, 1, 6).attack("Thing", "Ada");
    expect([card.attack.bullets, game.Ada.sanity.value]).toEqual([6, 9]);
  });

  test("goes when the GM calls the hit a miss, and comes when a miss is called a hit", () => {
    const game = brawl([claw(VENOM)]);
    const card = game.attack("Thing", "Ada");
    game.correct(card, { hit: false });
    expect([game.left("Ada"), conditionsOf(game.Ada)]).toEqual([20, []]);
    game.correct(card, { hit: true });
    expect([game.left("Ada"), conditionsOf(game.Ada)]).toEqual([16, ["poisoned"]]);
  });
});

describe("kill", () => {
  const DYING = { body: { torso: { value: 4 } } };

  test("an NPC is killed by going down, once", () => {
    const game = brawl([claw(REWARD)], { body: { torso: { value: 5 } } });
    const after = [1, 2, 3].map(() => (game.attack("Thing", "Ada"), game.Thing.adrenaline.value));
    expect(after).toEqual([2, 5, 5]);
  });

  test("a character is killed only when the GM says so", () => {
    const game = brawl([claw(REWARD)], { type: "character", ...DYING });
    const [, card] = [game.attack("Thing", "Ada"), game.attack("Thing", "Ada")];
    expect(game.Thing.adrenaline.value).toBe(2);
    game.rule(card, { type: "kill", serial: card.entries.find(({ atMercy }) => atMercy).serial });
    expect([game.Ada.dead, game.Thing.adrenaline.value]).toEqual([true, 5]);
  });

  test("a weapon's needs a kill with that weapon, which its own power may finish", () => {
    const punched = brawl([claw(REWARD)], { body: { torso: { value: 3 } } });
    punched.attack("Thing", "Ada", { weapon: "" });
    expect([punched.left("Ada"), punched.Thing.adrenaline.value]).toEqual([0, 2]);

    const clawed = brawl([claw({ trigger: "hit", outcomes: [hurts(2)] }, REWARD)], { body: { torso: { value: 6 } } });
    clawed.attack("Thing", "Ada");
    expect([clawed.left("Ada"), clawed.Thing.adrenaline.value]).toEqual([0, 5]);
  });

  test("an ability's counts a kill by another power", () => {
    const game = brawl([ability("Feed", REWARD), ability("Zap", { target: "other", outcomes: [hurts(4)] })], DYING);
    game.use("Thing", "Zap", { target: "Ada" });
    expect(game.Thing.adrenaline.value).toBe(5);
  });

  test("does nothing for a killer who is down", () => {
    const burst = { trigger: "down", target: "around", outcomes: [hurts(4)] };
    const game = brawl([ability("Feed", burst, { trigger: "kill", outcomes: [{ type: "heal", amount: 5 }] })], DYING);
    game.damage("Thing", "torso", 20);
    expect([game.left("Thing"), game.left("Ada")]).toEqual([0, 0]);
  });
});

describe("attacked", () => {
  const parry = (more) => ({ trigger: "attacked", outcomes: [{ type: "hinder", amount: 3 }, hurts(2)], ...more });
  const defender = (item, more) => ({
    type: "character",
    unaware: false,
    attributes: { agility: 1 },
    items: [item],
    ...more,
  });
  const REACT = { type: "react", power: "" };

  test("is offered to a character once, before the dodge, which meets the lower total", () => {
    const game = brawl([claw()], defender(ability("Parry", parry())));
    const card = game.attack("Thing", "Ada");
    expect(game.left("Thing")).toBe(20);
    game.answer(card, REACT);
    expect([game.left("Thing"), card.attack.victims[0].awaits]).toEqual([18, "dodge"]);
    expect(refusalOf(() => game.answer(card, REACT))).toBe("noReaction");
    game.dice(4).answer(card, DODGE);
    expect(game.left("Ada")).toBe(20 - 4 / 2);
  });

  test("costs nothing if it is passed over", () => {
    const game = brawl([claw()], defender(ability("Parry", parry({ cost: { adrenaline: 1 } }))));
    game.answer(game.attack("Thing", "Ada"), { type: "takeHit" });
    expect([game.left("Ada"), game.left("Thing"), game.Ada.adrenaline.value]).toEqual([16, 20, 2]);
  });

  test("an NPC uses it by itself, unless it is unaware", () => {
    const left = [false, true].map((unaware) => {
      const game = brawl([claw()], defender(ability("Parry", parry()), { type: "npc", unaware }));
      game.attack("Thing", "Ada");
      return game.left("Thing");
    });
    expect(left).toEqual([18, 20]);
  });

  test("a thing that is used up by it still strikes back, also when the GM calls the miss a hit", () => {
    const charm = { name: "Charm", type: "gear", system: { consumed: true, powers: [parry()] } };
    const game = brawl([claw()], defender(charm));
    game.answer(game.attack("Thing", "Ada"), REACT);
    expect([game.left("Thing"), game.Ada.powers]).toEqual([18, []]);

    const weak = brawl([claw()], defender(charm), { attributes: { manpower: 4 } });
    const card = weak.answer(weak.attack("Thing", "Ada"), REACT);
    expect([card.attack.victims[0].outcome, weak.left("Thing")]).toEqual(["miss", 20]);
    weak.correct(card, { hit: true });
    expect(weak.left("Thing")).toBe(18);
  });

  test("a second one that makes the attack miss takes back what the first did for its hitting", () => {
    const game = brawl([claw()], defender(ability("Parry", parry(), parry())));
    const card = game.answer(game.attack("Thing", "Ada"), REACT);
    game.answer(card, REACT);
    expect([card.attack.victims[0].outcome, game.left("Thing")]).toEqual(["miss", 20]);

    const unasked = brawl([claw()], defender(ability("Parry", parry(), parry()), { type: "npc" }));
    expect([unasked.attack("Thing", "Ada").attack.victims[0].outcome, unasked.left("Thing")]).toEqual(["miss", 20]);
  });
});

describe("struck", () => {
  const spines = (more) => ({ items: [ability("Spines", { trigger: "struck", outcomes: [hurts(3)], ...more })] });

  test("goes to whoever hit, even with the blow that fells its bearer, but not afterwards", () => {
    const game = brawl([claw()], { ...spines(), body: { torso: { value: 4 } } });
    game.attack("Thing", "Ada");
    game.attack("Thing", "Ada");
    expect([game.left("Ada"), game.left("Thing")]).toEqual([0, 17]);
  });

  test.each([
    [{}, 17],
    [{ meleeOnly: true }, 20],
    [{ range: 10 }, 20],
    [{ range: 15 }, 17],
  ])("with %o, a shooter 15 ft off is left with %i", (limit, left) => {
    const game = brawl(["pistol"], { ...spines(limit), at: [3, 0] });
    game.attack("Thing", "Ada");
    expect([game.left("Ada"), game.left("Thing")]).toEqual([16, left]);
  });

  test("what a power does is no hit, so it sets off no hit, attacked or struck", () => {
    const touchy = ability(
      "Touchy",
      ...["hit", "attacked", "struck"].map((trigger) => ({ trigger, outcomes: [shakes(1)] })),
    );
    const game = brawl([touchy, ability("Zap", { target: "other", outcomes: [hurts(5)] })], {
      items: [touchy],
      unaware: false,
    });
    game.use("Thing", "Zap", { target: "Ada" });
    game.damage("Ada", "torso", 1);
    expect([game.left("Ada"), game.Ada.sanity.value, game.Thing.sanity.value]).toEqual([14, 10, 10]);
  });
});

describe("turnStart", () => {
  const MENDING = ability("Mending", {
    trigger: "turnStart",
    cost: { adrenaline: 1 },
    outcomes: [{ type: "heal", amount: 3 }],
  });

  test("comes on the bearer's own turn, and keeps quiet when it would do nothing", () => {
    const game = brawl([MENDING]);
    expect(told(game.pass("Thing")[0])).toEqual([]);
    game.damage("Thing", "torso", 8);
    game.pass("Ada");
    game.pass("Thing");
    expect([game.left("Thing"), game.Thing.adrenaline.value]).toEqual([15, 1]);
  });

  test("does not raise the fallen, even one whom bleeding has only just felled", () => {
    const game = brawl([MENDING], {}, { body: { torso: { value: 1 } } });
    afflict(game, "Thing", "bleeding");
    game.pass("Thing");
    game.pass("Thing");
    expect(game.left("Thing")).toBe(0);
  });

  test("an aura says nothing while no one is in it", () => {
    const aura = [ability("Chill", { trigger: "turnStart", target: "around", radius: 10, outcomes: [shakes(2)] })];
    const [near, far] = [brawl(aura, { at: [2, 0] }), brawl(aura, { at: [3, 0] })];
    near.pass("Thing");
    expect([near.Ada.sanity.value, told(far.pass("Thing")[0])]).toEqual([8, []]);
  });
});

describe("down", () => {
  const BURST = ability("Burst", { trigger: "down", target: "around", outcomes: [hurts(6)] });

  test("sets off a chain, each link once", () => {
    const sac = (x) => ({ at: [x, 0], items: [BURST], body: { torso: { value: 6 } } });
    const game = new Game({ First: sac(0), Second: sac(1), Ada: { at: [2, 0] } });
    const card = game.damage("First", "torso", 6);
    expect([told(card).filter((type) => type === "power").length, game.left("Ada")]).toEqual([2, 14]);
    game.undo(card);
    expect(["First", "Second", "Ada"].map((name) => game.left(name))).toEqual([6, 6, 20]);
  });

  test("follows a fall to a condition too", () => {
    const game = brawl([BURST], {}, { body: { torso: { value: 1 } } });
    afflict(game, "Thing", "bleeding");
    game.pass("Thing");
    expect(game.left("Ada")).toBe(14);
  });

  test("its other is whoever dealt the blow, with a weapon or a power, and no one for a trap", () => {
    const cursed = () =>
      brawl([claw(), ability("Zap", { target: "other", outcomes: [hurts(4)] })], {
        items: [ability("Curse", { trigger: "down", target: "other", outcomes: [shakes(3)] })],
        body: { torso: { value: 4 } },
      });
    const games = [cursed(), cursed(), cursed()];
    games[0].attack("Thing", "Ada");
    games[1].use("Thing", "Zap", { target: "Ada" });
    games[2].damage("Ada", "torso", 4);
    expect(games.map((game) => game.Thing.sanity.value)).toEqual([7, 7, 10]);
  });

  test("can raise its bearer, as often as it has uses", () => {
    const rise = ability("Rise", { trigger: "down", cost: { uses: 1 }, outcomes: [{ type: "heal", amount: 7 }] });
    const game = brawl([[rise, { uses: { value: 1, max: 1 } }]]);
    expect([1, 2].map(() => (game.damage("Thing", "torso", 20), game.left("Thing")))).toEqual([7, 0]);
  });

  test("two that raise themselves and fell each other come to an end", () => {
    const phoenix = ability(
      "Phoenix",
      { trigger: "down", outcomes: [{ type: "heal", amount: 1 }] },
      { trigger: "down", target: "around", outcomes: [hurts(20)] },
    );
    const game = brawl([phoenix], { items: [phoenix] });
    game.damage("Thing", "torso", 20);
    expect([game.left("Thing"), game.left("Ada")].sort((a, b) => a - b)).toEqual([0, 1]);
  });
});
