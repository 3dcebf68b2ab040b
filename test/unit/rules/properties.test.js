import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../../../src/rules/basics.ts";
import {
  damageSteps,
  dodgeResult,
  meleeDamage,
  outcomeOf,
  profileAt,
  scatterSquares,
} from "../../../src/rules/combat/weapon.ts";
import { discharge, refill, reloadProblem, triggersOf } from "../../../src/rules/creature/ammunition.ts";
import { partAt } from "../../../src/rules/creature/body.ts";
import { PARTS } from "../../../src/rules/creature/parts.ts";
import { copyCreature, strike, strikeEach } from "../../../src/rules/creature/harm.ts";
import { attackOdds, dodgeChances } from "../../../src/rules/dice/odds.ts";
import { poolTotal } from "../../../src/rules/dice/pool.ts";
import { COUNTINGS, DEFAULT_RULINGS } from "../../../src/rules/house.ts";
import { firearm, human, keysOf, melee, SEEDED, spareFor } from "./support.js";

const upTo = (max, min = 0) => fc.integer({ min, max });
const parts = fc.constantFrom(...PARTS);
const creatures = fc
  .record({
    wearing: fc.subarray(keysOf("armor"), { maxLength: 4 }),
    left: fc.dictionary(parts, fc.constantFrom(null, 0, 1, 6), { maxKeys: 4 }),
    naturalArmor: upTo(2),
    sanity: upTo(10),
  })
  .map(human);

test("firing and reloading neither create nor lose a round", () => {
  const steps = fc.array(fc.record({ reloads: fc.boolean(), streams: fc.boolean(), chain: upTo(6, 1) }), {
    size: "+1",
  });
  const conserved = (key, shares, actions) => {
    const gun = firearm(key);
    const spares = shares.map(() => spareFor(key));
    spares.forEach(({ rounds }, index) => (rounds.value = Math.round((rounds.max * shares[index]) / 4)));
    const gauges = [gun.loaded, ...spares.map(({ rounds }) => rounds)];
    let expected = sum(gauges.map(({ value }) => value));
    for (const { reloads, streams, chain } of actions) {
      const before = gun.loaded.value;
      if (!reloads) {
        const { rounds } = discharge(gun, triggersOf(gun).at(streams ? -1 : 0), chain);
        gun.loaded.value -= rounds;
        expected -= rounds;
      } else if (!reloadProblem(gun.loaded, spares)) {
        refill(gun.loaded, spares);
        expect(gun.loaded.value).toBeGreaterThan(before);
      }
      expect(sum(gauges.map(({ value }) => value))).toBe(expected);
      expect(gauges.filter(({ value, max }) => value < 0 || value > max)).toEqual([]);
    }
  };
  const guns = fc.constantFrom(...keysOf("firearm"));
  fc.assert(fc.property(guns, fc.array(upTo(4), { maxLength: 3 }), steps, conserved), SEEDED);
});

test("hit points, durability and Sanity stay in bounds, and each wound says what it took", () => {
  const bounded = (original, hits) => {
    const creature = copyCreature(original);
    const health = ({ body }) => sum(PARTS.map((part) => body[part].value));
    const wounds = hits.map((hit) => strike(creature, ...hit));
    const gauges = [...Object.values(creature.body), ...creature.armor.map(({ durability }) => durability)];
    expect([...gauges, creature.sanity].filter(({ value, max }) => value < 0 || value > max)).toEqual([]);
    expect(sum(wounds.map(({ taken }) => taken))).toBe(health(original) - health(creature));
    expect(wounds.filter(({ taken, damage, absorbed }) => taken + absorbed > damage)).toEqual([]);
    expect(wounds.filter(({ downed }) => downed).length).toBeLessThanOrEqual(1);
  };
  const hits = fc.array(fc.tuple(parts, upTo(25), fc.record({ ignoreArmor: fc.boolean(), piercing: upTo(4) })), {
    size: "+1",
  });
  fc.assert(fc.property(creatures, hits, bounded), SEEDED);
});

const facesOf = (sides) => Array.from({ length: sides }, (_, index) => index + 1);
const throwsOf = (count, sides) =>
  count === 0 ? [[]] : throwsOf(count - 1, sides).flatMap((faces) => facesOf(sides).map((face) => [...faces, face]));
const totalsOf = (pool) => throwsOf(pool.plus + pool.minus, 4).map((faces) => poolTotal(pool, faces));

/** The mean over equally likely cases. Equal cases are worked out once. */
function mean(cases, valueOf) {
  const values = new Map([...new Set(cases)].map((one) => [one, valueOf(one)]));
  return sum(cases.map((one) => values.get(one))) / cases.length;
}

/** Resolves the attack for every face of every die, step by step as the table does. */
function enumeratedDamage({ weapon, profile, pool, part, target, dodge }) {
  const { count, faces, flat } = weapon.damage;
  const rolls = throwsOf(count, faces).map((thrown) => sum(thrown) + flat);
  const located = facesOf(20).flatMap((face) => partAt(target, face) ?? []);
  const bullets = facesOf(6).map((face) => (weapon.chainFire ? discharge(weapon, "single", face).bullets : 1));
  const through = (...hit) =>
    sum(strikeEach(copyCreature(target), ...hit).map((wound) => wound.damage - wound.absorbed));

  return mean(totalsOf(pool), (total) => {
    const outcome = outcomeOf(profile, total);
    const caught =
      weapon.mode === "explosive" ? scatterSquares(profile, total) * 5 <= weapon.radius : outcome !== "miss";
    if (!caught) return 0;
    const results = dodge ? totalsOf(dodge).map((dodged) => dodgeResult(total, dodged)) : ["none"];
    return mean(results, (result) =>
      mean(weapon.kind === "melee" ? [meleeDamage(weapon.damage, total)] : rolls, (base) =>
        mean(outcome === "chosen" ? [part] : located, (landing) =>
          mean(bullets, (fired) => through(landing, damageSteps(profile, base, result).dodged, fired)),
        ),
      ),
    );
  });
}

const pools = fc.record({ plus: upTo(3), minus: upTo(1), flat: fc.constantFrom(0, 3) });

test.each([...keysOf("firearm").map((key) => [key, firearm(key)]), ...keysOf("melee").map((key) => [key, melee(key)])])(
  "the odds shown for a %s equal its enumerated results",
  (_key, weapon) => {
    const squares = upTo(weapon.kind === "melee" ? 1 : weapon.range.max / 5 + 3);
    const scenes = fc.record({ pool: pools, part: parts, target: creatures, dodge: fc.option(pools) });
    const agree = (scene, square, counting) => {
      const question = { ...scene, weapon, profile: profileAt(weapon, square * 5, { ...DEFAULT_RULINGS, counting }) };
      const share = (outcome) =>
        mean(totalsOf(scene.pool), (total) => +(outcomeOf(question.profile, total) === outcome));
      expect(attackOdds(question)).toMatchObject({
        miss: expect.closeTo(share("miss"), 9),
        randomPart: expect.closeTo(share("random"), 9),
        chosenPart: expect.closeTo(share("chosen"), 9),
        expectedDamage: expect.closeTo(enumeratedDamage(question), 9),
      });
    };
    fc.assert(fc.property(scenes, squares, fc.constantFrom(...COUNTINGS), agree), { ...SEEDED, numRuns: 15 });
  },
);

test("the odds of a dodge equal its enumerated results", () => {
  const agree = (pool, attack) => {
    const share = (holds) =>
      expect.closeTo(
        mean(totalsOf(pool), (total) => +holds(total)),
        9,
      );
    expect(dodgeChances(pool, attack)).toEqual({
      evaded: share((total) => total > attack),
      tied: share((total) => total === attack),
      failed: share((total) => total < attack),
    });
  };
  fc.assert(fc.property(pools, upTo(16, -4), agree), SEEDED);
});
