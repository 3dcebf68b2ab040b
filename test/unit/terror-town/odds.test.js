import { describe, expect, test } from "vitest";
import { advise } from "../../../src/modes/terror-town/rules/advisor.ts";
import { attackOdds, fleeOdds, portalChance } from "../../../src/modes/terror-town/rules/odds.ts";
import { hardestAttack } from "../../../src/modes/terror-town/rules/hardest.ts";
import { POLICIES, simulate } from "../../../src/modes/terror-town/rules/simulate.ts";
import { attack, facing, FLEE } from "./support.js";

const arms = (...held) => held.map(([kind, shots]) => ({ kind, shots }));

describe("odds", () => {
  const odds = (game, kind, shots) => attackOdds(game, game.fight, kind, shots);

  test("Escape 9 against Chase 7", () => {
    expect(fleeOdds(9, "drooler").away).toBeCloseTo(546 / 1296, 12);
    expect(fleeOdds(9, "drooler").cornered).toBeCloseTo((10 * 15) / 1296, 12);
  });

  test("Escape 11 against Chase 9", () => {
    expect(fleeOdds(11, "tallSally").away).toBeCloseTo((33 * 10) / 1296, 12);
    expect(fleeOdds(11, "tallSally").cornered).toBeCloseTo((3 * 26) / 1296, 12);
  });

  test("a wounded monster is judged by the Life that it has left", () => {
    // One Pistol shot beats Armor 2 on four faces, and its d6 deals 5 or more on two.
    expect(odds(facing("tallSally", 5), "pistol", 1).kill).toBeCloseTo((4 / 6) * (2 / 6), 12);
  });

  test("four Shotgun shots at Tall Sally, whose 1d6+2 takes 7 Life one time in three", () => {
    const { kill, die } = odds(facing("tallSally", 14, { life: 7 }), "shotgun", 4);
    expect(kill).toBeCloseTo(196 / 243, 12);
    expect(die).toBeCloseTo(47 / 243 / 3, 12);
  });

  test("the Mayor cannot be hit without a key, a Magnum or a Rifle", () => {
    const hit = (kind, keys) => odds(facing("darkMayor", 24, { keys }), kind, 1).hit;
    expect([hit("uzi", 0), hit("uzi", 1), hit("rifle", 0), hit("magnum", 0), hit("magnum", 9)]).toEqual([
      0,
      1 / 6,
      1 / 6,
      2 / 6,
      1,
    ]);
  });

  test("the portal needs at least two keys", () => {
    expect([0, 1, 2, 4, 7, 9].map((keys) => Math.round(portalChance(keys) * 6))).toEqual([0, 0, 1, 3, 6, 6]);
  });
});

describe("the advisor", () => {
  const advice = (game, cornered = false) => advise(game, { ...game.fight, cornered });

  test("runs from an ordinary monster, and from a Mayor that it cannot hit", () => {
    const weapons = arms(["uzi", 12]);
    expect(advice(facing("drooler", 1, { weapons }))).toEqual({ move: FLEE, reason: "nothingToGain" });
    expect(advice(facing("darkMayor", 24, { weapons }))).toMatchObject({ move: FLEE, reason: "mayorTooStrong" });
    expect(advice(facing("darkMayor", 24, { weapons }), true)).toEqual({ move: attack(1), reason: "hopeless" });
  });

  test("takes its best shot at a Mayor whose next blow could kill", () => {
    const game = facing("darkMayor", 24, { keys: 3, life: 10, weapons: arms(["pistol", 8], ["magnum", 6]) });
    expect(advice(game)).toMatchObject({ move: attack(6, 1), reason: "mayorInReach" });
  });

  test("spends one shot where one is certain to kill", () => {
    const game = facing("giantTentacle", 1, { weapons: arms(["uzi", 12]) });
    expect(advice(game, true)).toEqual({ move: attack(1), reason: "holdBack" });
  });

  test("wins more than running does", () => {
    expect(1 - simulate(POLICIES.advisor, 1500, 1).defeat).toBeGreaterThan(0.4);
  }, 30_000);
});

describe("simulation", () => {
  test("a fixed policy fires the most expected damage, and of equals the earliest found", () => {
    const pick = (...held) => {
      const game = facing("drooler", 12, { weapons: arms(...held) });
      return hardestAttack(game, game.fight);
    };
    expect(pick(["crossbow", 3], ["pistol", 2], ["pistol", 3])).toEqual(attack(3, 2));
    expect(pick(["revolver", 6], ["uzi", 6])).toEqual(attack(6, 0));
    expect(pick(["uzi", 5], ["shotgun", 3])).toEqual(attack(5, 0));
    expect(pick(["crossbow", 1], ["crossbow", 3])).toEqual(attack(1, 0));
    expect(pick()).toEqual(attack(1, 0));
    // More shots than the table gives, as a macro could store.
    expect(pick(["pistol", 1], ["pistol", 20])).toEqual(attack(20, 1));
  });

  test.each([
    ["flee", { major: 0.188, minor: 0.182, defeat: 0.63 }],
    ["fight", { major: 0.008, minor: 0.002, defeat: 0.99 }],
  ])(
    "%s agrees with an independent program",
    (policy, expected) => {
      const games = 5000;
      const rates = simulate(POLICIES[policy], games, 1);
      for (const [ending, rate] of Object.entries(expected)) {
        expect(Math.abs(rates[ending] - rate)).toBeLessThan(3.5 * Math.sqrt((rate * (1 - rate)) / games));
      }
    },
    30_000,
  );
});
