import fc from "fast-check";
import { expect, test } from "vitest";
import { inEnglish } from "../../../../scripts/build/packs/words.ts";
import { CONDITIONS } from "../../../../src/rules/creature/conditions.ts";
import { readingsOf } from "../../../../src/rules/creature/state.ts";
import { OUTCOME_KINDS } from "../../../../src/rules/powers/outcomes.ts";
import { POWER_TARGETS, POWER_TRIGGERS, readPower } from "../../../../src/rules/powers/power.ts";
import { describePower } from "../../../../src/rules/powers/sentence.ts";
import { SEEDED } from "../support.js";
import { ability, claw, Game, refusalOf } from "./cast.js";

// Whatever the editor lets a GM put together, sensible or not.

const of = fc.constantFrom;
const condition = of(...Object.keys(CONDITIONS));

const outcome = of(...Object.entries(OUTCOME_KINDS)).chain(([type, { fields, signed }]) => {
  const values = {
    amount: of(0, 3, 12, "2d6", ...(signed ? [-10, "-1d4"] : [])),
    part: of("", "random", "head", "leftHand", "tail"),
    key: condition,
    turns: of(null, 1, 2),
  };
  const own = Object.entries(fields).map(([field, usual]) => [field, values[field] ?? fc.constant(usual)]);
  return fc.record({ type: fc.constant(type), ...Object.fromEntries(own) }, { noNullPrototype: true });
});

const power = fc.record(
  {
    trigger: of(...POWER_TRIGGERS),
    outcomes: fc.array(outcome, { maxLength: 4 }),
    target: of(...POWER_TARGETS),
    range: of(0, 20),
    cost: of({ adrenaline: 1 }, { sanity: 3 }, {}),
    unless: condition,
    part: of("", "leftHand"),
    resist: of(null, { attribute: "agility", targetNumber: 6 }),
  },
  { requiredKeys: ["trigger", "outcomes"], noNullPrototype: true },
);

test("any power reads as one whole sentence", () => {
  const reads = (stored) => {
    const sentence = describePower(readPower(stored), { words: inEnglish });
    expect(sentence).toMatch(/^[A-Z][^{}.]+: [^{}.]+\.$/);
    expect(sentence).not.toMatch(/undefined|null|NaN| {2}| [,;.]/);
  };
  fc.assert(fc.property(power, reads), SEEDED);
});

test("a fight with any powers can be played, and undoing its cards leaves everyone as they began", () => {
  const powers = fc.array(power, { minLength: 3, maxLength: 6 });
  const deeds = fc.array(fc.tuple(of("attack", "use", "pass"), fc.boolean()), { minLength: 6, maxLength: 12 });
  const faces = fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 60 });

  const fight = (first, second, played, dice) => {
    const creature = (own, at) => ({
      at,
      items: [claw(), ability("Gift", ...own)],
      attributes: { manpower: 4, agility: 1 },
      body: { head: 4 },
    });
    const game = new Game({ Ada: creature(first, [0, 0]), Bo: creature(second, [1, 0]) }).dice(...dice);
    const readings = () => [game.Ada, game.Bo].map((one) => structuredClone([...readingsOf(one)]));
    const began = readings();
    for (const [deed, turned] of played) {
      const [who, other] = turned ? ["Bo", "Ada"] : ["Ada", "Bo"];
      refusalOf(() => (deed === "use" ? game.use(who, "Gift", { target: other }) : game[deed](who, other)));
    }
    for (const card of game.cards.toReversed()) game.undo(card);
    expect(readings()).toEqual(began);
  };
  fc.assert(fc.property(powers, powers, deeds, faces, fight), { ...SEEDED, numRuns: 100 });
});
