import { describe, expect, test } from "vitest";
import { blowsIn, waitingFor } from "../../../src/rules/combat/attack-record.ts";
import { attackerScope, firstUsable } from "../../../src/rules/combat/volley.ts";
import { NO_CHOICES } from "../../../src/rules/dice/check.ts";
import { Refusal } from "../../../src/rules/refusal.ts";
import { ability, eventsOf, Game, refusal, told, wall, warnings } from "./game.js";

/** Every die shows 1 unless it is fixed: the Guard's shot is a 4 and deals 7, and Ada's dodge is a 2. */
function underFire({ ada, guard, others, ...rulings } = {}) {
  const cast = {
    Ada: { type: "character", at: [13, 10], attributes: { agility: 2 }, ...ada },
    Guard: { at: [10, 10], items: ["revolver"], attributes: { agility: 4, manpower: 4 }, ...guard },
    ...others,
  };
  return new Game(cast, rulings);
}
const shoot = (game, aim) => game.attack("Guard", "Ada", aim);
const dodge = (game, card, choices, audience = []) =>
  game.answer(card, { type: "dodge", choices: { ...NO_CHOICES, ...choices }, audience });
const victimOn = ({ attack }) => attack.victims[0];

describe("a dodge", () => {
  test.each([
    [{ bonus: 3 }, [1, 1, 1, 1, 1], 5, "evaded", 20],
    [{ bonus: 2 }, [1, 1, 1, 1], 4, "tied", 17],
    [{ penalty: 1 }, [4, 2, 3], 3, "failed", 13],
    [{ bonus: 1, penalty: 2 }, [4, 4, 2, 3, 3], 4, "tied", 17],
  ])("with %j and the faces %j is a %i: %s", (choices, faces, total, result, left) => {
    const game = underFire();
    const card = shoot(game);
    dodge(game.dice(...faces), card, choices);
    expect([victimOn(card).dodge, game.left("Ada"), game.named]).toMatchObject([
      { faces, total, result },
      left,
      ["dodge"],
    ]);
    expect(eventsOf(card, "dodged").map((event) => [event.result, event.unseen])).toEqual([[result, undefined]]);
  });

  test("may spend adrenaline that is there", () => {
    const game = underFire();
    const card = shoot(game);
    expect(refusal(() => dodge(game, card, { adrenaline: 3 }))).toEqual(["noAdrenaline", { amount: 3, left: 2 }]);
    expect([victimOn(dodge(game, card, { adrenaline: 2 })).dodge.result, game.Ada.adrenaline.value]).toEqual([
      "tied",
      0,
    ]);
  });

  test("in private is not told to everyone", () => {
    const game = underFire();
    expect(eventsOf(dodge(game, shoot(game), {}, ["gm"]), "dodged")).toMatchObject([
      { result: "failed", unseen: true },
    ]);
  });

  test("is answered once, and the card keeps its order", () => {
    const game = underFire();
    const card = shoot(game);
    expect(refusal(() => game.answer(card, { type: "confirm" }))).toBe("alreadyAnswered");
    expect(told(dodge(game, card))).toEqual(["fired", "hit", "dodged", "wounded"]);
    expect([refusal(() => dodge(game, card)), game.left("Ada")]).toEqual(["alreadyAnswered", 13]);
  });

  test("by an NPC is rolled at once, on the writer's dice", () => {
    const game = underFire({ ada: { type: "npc" } });
    expect([victimOn(shoot(game)).dodge, game.named]).toMatchObject([{ total: 2, audience: [] }, ["attack"]]);
  });

  test("by someone who has been deleted says so, and one from a deleted attacker still lands", () => {
    const [lost, orphaned] = [underFire(), underFire()];
    const [first, second] = [shoot(lost), shoot(orphaned)];
    [lost.deleted, orphaned.deleted] = [["Ada"], ["Guard"]];
    expect(warnings(dodge(lost, first))).toEqual(["victimGone"]);
    expect([warnings(dodge(orphaned, second)), orphaned.left("Ada")]).toEqual([[], 13]);
  });
});

describe("a GM who confirms results", () => {
  test("is asked about a hit that does damage", () => {
    const game = underFire({ confirmResults: true });
    const card = game.answer(shoot(game), { type: "takeHit" });
    expect([victimOn(card).awaits, game.left("Ada")]).toEqual(["confirmation", 20]);
    expect([victimOn(game.answer(card, { type: "confirm" })).awaits, game.left("Ada")]).toEqual(["nothing", 13]);
  });

  test("is not asked about one that was dodged in the open", () => {
    const game = underFire({ confirmResults: true });
    expect(victimOn(dodge(game, shoot(game), { bonus: 3 })).awaits).toBe("nothing");
  });
});

test("a hit whose damage is all lost to distance wounds no one", () => {
  const game = underFire({ ada: { unaware: true }, guard: { attributes: { agility: 20 } } });
  expect(told(shoot(game, { distance: 60 }))).toEqual(["fired", "hit"]);
});

describe("a dodger's step", () => {
  const stepTo = (game, card, x, y) => refusal(() => game.answer(card, { type: "step", way: { x, y } }));

  test("is sideways, and may be changed for another free square in the same round", () => {
    const game = underFire({ dodgeStep: true, others: { Bo: { at: [14, 10] } } }).round("Ada");
    const card = dodge(game, shoot(game));
    expect([game.placeOf("Ada"), victimOn(card).steppedIn]).toEqual([[13, 9], "fight 1"]);
    expect(eventsOf(card, "moved")).toMatchObject([{ feet: null }]);
    game.move("Ada", 13, 10);
    expect([stepTo(game, card, 1, 0), stepTo(game, card, 0, 2), stepTo(game, card, 2, 1)]).toEqual(
      Array(3).fill("cannotStep"),
    );
    expect([stepTo(game, card, 1, 1), game.placeOf("Ada"), eventsOf(card, "moved").length]).toEqual([
      null,
      [14, 11],
      1,
    ]);
    expect([stepTo(game.round("Ada", 2), card, 0, 1), game.left("Ada")]).toEqual(["cannotStep", 13]);
  });

  test("outside a fight may be changed too, but not by one who is gone", () => {
    const game = underFire({ dodgeStep: true });
    const card = dodge(game, shoot(game));
    expect([victimOn(card).steppedIn, stepTo(game.move("Ada", 13, 10), card, 0, 1)]).toEqual(["", null]);
    game.deleted = ["Ada"];
    expect(stepTo(game, card, 0, 1)).toBe("cannotStep");
  });

  test("is not made by someone with no room, and the card says so until the hit is called a miss", () => {
    const corners = [
      [13, 10],
      [14, 10],
      [14, 11],
      [13, 11],
    ];
    const walls = corners.map((corner, index) => wall(corner, corners[(index + 1) % 4], { sight: "clear" }));
    const game = underFire({ dodgeStep: true, walls });
    const card = dodge(game, shoot(game));
    expect([warnings(card), game.placeOf("Ada")]).toEqual([["cornered"], [13, 10]]);
    expect(warnings(game.correct(card, { hit: false }))).toEqual([]);
  });

  test.each(["Ada", "Guard"])("is not made while %s is on no map", (name) => {
    const game = underFire({ dodgeStep: true });
    game.offMap = [name];
    expect(told(dodge(game, shoot(game)))).toEqual(["fired", "hit", "dodged", "wounded"]);
  });

  test("keeps a holder within reach of the one held", () => {
    const grab = ability("Grab", { target: "other", outcomes: [{ type: "condition", key: "grabbed" }] });
    const game = underFire({ dodgeStep: true, ada: { items: [grab] }, others: { Bo: { at: [13, 11] } } });
    game.use("Ada", "Grab", { target: "Bo" });
    const card = dodge(game, shoot(game));
    expect([eventsOf(card, "conditionEnded"), game.placeOf("Ada")[1]]).toEqual([[], 11]);
  });
});

describe("a correction", () => {
  const missed = (options) => {
    const game = underFire({ guard: { attributes: { agility: 1 } }, ...options });
    return [game, shoot(game)];
  };

  test("that makes a miss a hit lets the victim dodge", () => {
    const [game, card] = missed();
    expect(victimOn(game.correct(card, {}))).toMatchObject({ outcome: "chosen", awaits: "dodge", corrected: true });
  });

  test("with a figure of its own lands at once", () => {
    const [game, card] = missed();
    expect([victimOn(game.correct(card, { damage: 3 })).awaits, game.left("Ada")]).toEqual(["nothing", 17]);
  });

  test("of the part alone leaves an open question open, and asks no answered one again", () => {
    const game = underFire({ guard: { attributes: { agility: 2 } } });
    const card = shoot(game.dice(1, 1, 15));
    expect(victimOn(game.correct(card, {}))).toMatchObject({ outcome: "random", location: [15], awaits: "dodge" });
    const moved = { part: "leftArm", outcome: "chosen", location: [], awaits: "dodge" };
    expect(victimOn(game.correct(card, { part: "leftArm" }))).toMatchObject(moved);
    game.answer(card, { type: "takeHit" });
    expect(victimOn(game.correct(card, { part: "torso" })).awaits).toBe("nothing");
    expect([game.left("Ada", "leftArm"), game.left("Ada")]).toEqual([10, 13]);
  });

  test("to a miss and back keeps the dodge that was rolled, and not its step", () => {
    const game = underFire({ dodgeStep: true });
    const card = dodge(game, shoot(game), { bonus: 2 });
    expect(victimOn(game.correct(card, { hit: false }))).toMatchObject({ outcome: "miss", steppedIn: null });
    expect([told(card), game.left("Ada")]).toEqual([["fired", "hit", "dodged"], 20]);
    expect([victimOn(game.correct(card, {})).awaits, game.left("Ada")]).toEqual(["nothing", 17]);
  });

  test("names a part as the GM does, and refuses one that is not there", () => {
    const game = underFire({ ada: { type: "npc", body: { tail: { max: 9, name: "Stinger" } } } });
    const card = shoot(game);
    expect(victimOn(game.correct(card, { part: "tail" })).partName).toBe("Stinger");
    expect(refusal(() => game.correct(card, { part: "wing" }))).toEqual(["noSuchPart", { part: "wing" }]);
    game.deleted = ["Ada"];
    expect(victimOn(game.correct(card, { part: "wing" })).part).toBe("wing");
  });

  test("stays at the moment that the hit landed, not the moment of the shot", () => {
    const game = underFire({ ada: { items: ["tactical-vest"] } });
    const card = shoot(game);
    for (let hits = 0; hits < 3; hits++) game.damage("Ada", "torso", 3);
    game.answer(card, { type: "takeHit" });
    game.act("Ada", { type: "heal", part: "torso", amount: 20 });
    game.correct(card, { damage: 9 });
    expect([eventsOf(card, "wounded").map(({ wound }) => wound.taken), game.left("Ada")]).toEqual([[9], 20]);
  });

  test("of a hit that still waits takes place now", () => {
    const game = underFire({ ada: { body: { torso: { value: 10 } } } });
    const card = shoot(game);
    game.act("Ada", { type: "heal", part: "torso", amount: 20 });
    game.correct(card, { damage: 4 });
    expect(game.left("Ada")).toBe(16);
  });
});

describe("a reaction", () => {
  const hinders = (name, amount, ...more) =>
    ability(name, { trigger: "attacked", outcomes: [{ type: "hinder", amount }, ...more] });
  const stings = (amount) => ({ type: "damage", amount, part: "torso" });
  const react = (game, card, index) => game.answer(card, { type: "react", power: game.Ada.powers[index].id });

  test("is the one that was chosen, and strikes back once however the hit is corrected", () => {
    const game = underFire({ ada: { items: [hinders("Flinch", 0, stings(1)), hinders("Spines", 1, stings(5))] } });
    const card = react(game, shoot(game), 1);
    expect([victimOn(card).hindrance, game.left("Guard")]).toEqual([[1], 15]);
    game.correct(card, { damage: 2 });
    expect(game.left("Guard")).toBe(15);
    game.correct(card, { hit: false });
    expect([game.left("Guard"), eventsOf(card, "power").length]).toEqual([20, 1]);
    game.correct(card, { damage: 2 });
    expect(game.left("Guard")).toBe(15);
  });

  test("is offered to one who cannot dodge, unless they are unaware", () => {
    const awaits = (ada) => victimOn(shoot(underFire({ ada: { items: [hinders("Flinch", 1)], ...ada } }))).awaits;
    expect([{ neverDodges: true }, { unaware: true }].map(awaits)).toEqual(["dodge", "nothing"]);
  });

  test("that makes an NPC's attacker miss leaves nothing to dodge", () => {
    const card = shoot(underFire({ ada: { type: "npc", items: [hinders("Flinch", 3)] } }));
    expect([told(card), victimOn(card).outcome]).toEqual([["fired", "hit", "power"], "miss"]);
  });

  test("cannot turn a blast aside", () => {
    const game = underFire({ ada: { at: [17, 10], items: [hinders("Flinch", 9)] }, guard: { items: ["rpg"] } });
    expect(victimOn(react(game, shoot(game), 0))).toMatchObject({ outcome: "random", awaits: "dodge" });
  });

  test("to being struck in melee is not set off by a shot", () => {
    const thorns = ability("Thorns", { trigger: "struck", meleeOnly: true, outcomes: [stings(5)] });
    const brawler = ability("Brawler", { trigger: "hit", meleeOnly: true, outcomes: [stings(5)] });
    const game = underFire({ ada: { unaware: true, items: [thorns] }, guard: { items: ["revolver", brawler] } });
    shoot(game);
    expect([game.left("Guard"), game.left("Ada")]).toEqual([20, 13]);
  });
});

describe("in a volley", () => {
  const guard = (at, agility) => ({ at, items: ["pistol"], attributes: { agility } });
  const ambush = (rulings) =>
    underFire({ others: { Second: guard([16, 10], 4), Poor: guard([13, 15], 1) }, ...rulings });
  const answer = (game, card, key) =>
    game.rule(card, {
      type: "dodge",
      choices: NO_CHOICES,
      audience: [],
      blows: waitingFor(blowsIn(card.volley.attacks), "Ada", key),
    });

  test("each attacker's round is filed under its own place, and a miss asks nothing", () => {
    const card = ambush().volley(["Guard", "Poor", "Second"], "Ada");
    const scopes = eventsOf(card, "fired").map(({ scope }) => scope);
    expect([scopes, new Set(scopes).size]).toEqual([[0, 1, 2].map(attackerScope), 3]);
    expect(blowsIn(card.volley.attacks).map(({ victim }) => victim.awaits)).toEqual(["dodge", "nothing", "dodge"]);
  });

  test("each dodge's dice are named by its place and its pool, and only the first steps", () => {
    const game = ambush({ dodgeStep: true });
    const card = game.volley(["Guard", "Second"], "Ada");
    answer(game, card, "Ada#1");
    expect(game.named).toEqual(["dodge 1 2d4"]);
    answer(game, card, "Ada#0");
    expect([game.named, eventsOf(card, "moved").length]).toEqual([["dodge 0 2d4"], 1]);
  });

  test("an NPC's dodges are the writer's own", () => {
    const game = ambush({ ada: { type: "npc" } });
    expect([eventsOf(game.volley(["Guard", "Second"], "Ada"), "dodged").length, game.named]).toEqual([
      2,
      ["attack", "attack"],
    ]);
  });

  test("the target does not join in, and one who has no aim is told why", () => {
    const game = ambush({ ada: { items: ["rpg"] } });
    const attackers = ["Ada", "Guard"].map((name) => ({ who: game[name], aim: game.aim(name, "Ada") }));
    attackers.push({ who: game.Poor, aim: new Refusal("noDistance", { name: "Poor" }) });
    const { volley } = game.rule(
      { id: "volley", entries: [], history: [] },
      { type: "volley", target: game.Ada, attackers },
    );
    expect(volley.idle).toEqual([
      { subject: game.Ada.subject, key: "selfTarget", values: {} },
      { subject: game.Poor.subject, key: "noDistance", values: { name: "Poor" } },
    ]);
  });

  test("a fault is not taken for a refusal", () => {
    const game = ambush();
    game.fighter = () => {
      throw new Error("a fault");
    };
    expect(() => firstUsable(game, game.Guard, [game.aim("Guard", "Ada")])).toThrow("a fault");
    expect(() => game.volley(["Guard"], "Ada")).toThrow("a fault");
  });
});
