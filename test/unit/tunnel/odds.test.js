import { describe, expect, test } from "vitest";
import { isOver, isSwimming } from "../../../src/modes/tunnel/rules/dive.ts";
import { seeded } from "../../../src/rules/dice/random.ts";
import { held, play, prospects, sceneWith } from "./support.js";

test("one last stroke: 20 to go needs a tripled 7 or a doubled 10", () => {
  const scene = sceneWith([{ hp: 5, air: 0, place: 40, modifier: 1 }], { finds: held("a", "o1") });
  const { now, heavier, lighter } = prospects(scene).get("a");
  expect(now).toBeCloseTo((4 + 4) / 100, 12);
  // 21 to go rules out the doubled 10, and 19 lets nothing new in.
  expect(heavier).toBeCloseTo(4 / 100, 12);
  expect(lighter).toBeCloseTo(8 / 100, 12);
});

test("from the position in the text, the weaker diver's one move is a count of 10,000 throws", () => {
  const strokes = [3, 2, 2, 2, 2, 1, 1, 1, 0, -1].flatMap((factor) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((n) => n * factor),
  );
  const ways = strokes.flatMap((one) => strokes.filter((other) => one + 2 + other - 2 >= 40)).length;
  const scene = sceneWith([
    { hp: 10, air: 0, place: 80, modifier: 2 },
    { hp: 5, air: 0, place: 80, modifier: -2 },
  ]);
  expect(prospects(scene).get("b").now).toBeCloseTo(ways / 10_000, 12);
});

const EDITED = { current: [4, 1, 1, 0, -2, 2], moveDie: 8, burst: 5, burstFaces: 1, weight: 2, drowning: 4 };
const closeTo = (share, chance, count) =>
  expect(Math.abs(share - chance)).toBeLessThanOrEqual(3.5 * Math.sqrt((chance * (1 - chance)) / count));

test.each([
  ["standard", {}],
  ["edited", EDITED],
  ["burstless", { burstFaces: 0 }],
])("with %s numbers, the chances are those of dives played by the rules", async (_, numbers) => {
  const [dives, roll] = [4000, seeded(6)];
  const divers = [
    { hp: 12, air: 3, place: 100, modifier: 2 },
    { hp: 10, air: 2, place: 100, burst: true },
    { hp: 5, air: 2, place: 100 },
    { hp: 10, air: 2, place: 150 },
  ];
  const start = () => sceneWith(divers, { finds: held("b", "o1", "o2"), numbers: { exit: 180, ...numbers } });
  const out = { a: 0, b: 0, c: 0, d: 0 };
  for (let dive = 0; dive < dives; dive++) {
    const scene = Object.assign(start(), { roll: async (faces) => roll(faces) });
    const choice = (diver) => isSwimming(diver) && { act: "escape", together: diver.id !== "d" };
    while (!isOver(scene.dive)) await play(scene, scene.dive.divers.map(choice));
    for (const diver of scene.dive.divers) out[diver.id] += Number(diver.out);
  }
  const exact = prospects(start());
  expect([...exact.keys()]).toEqual(["a", "b", "c", "d"]);
  for (const [id, { now }] of exact) closeTo(out[id] / dives, now, dives);
});

test("one more or one fewer is the chance that the diver would then have", () => {
  const [divers, numbers] = [[{ air: 1 }, { air: 4 }], { weight: 3, drowning: 7 }];
  const carrying = (...ids) => prospects(sceneWith(divers, { finds: held("a", ...ids), numbers })).get("a");
  expect(carrying("o1").heavier).toBeCloseTo(carrying("o1", "o2").now, 12);
  expect(carrying("o1").lighter).toBeCloseTo(carrying().now, 12);
  expect(carrying().lighter).toBeNull();
});

test("swimming alone is the chance of a diver with nobody beside them", () => {
  const last = { hp: 5, air: 0, place: 100 };
  // A tripled 7 or more, or a doubled 10.
  expect(prospects(sceneWith([last, last])).get("a").alone).toBeCloseTo(8 / 100, 12);
  // The burst is the second diver's alone: a tripled 4, a doubled 5, or a plain 10.
  expect(prospects(sceneWith([last, { ...last, burst: true }])).get("b").alone).toBeCloseTo((7 + 24 + 3) / 100, 12);
  expect(prospects(sceneWith([last, { place: 3 }])).get("a").alone).toBeNull();
});

test("only what no dice can spoil is certain", () => {
  expect(prospects(sceneWith([{ place: 59, modifier: 11 }])).get("a").now).toBe(1);
  expect(prospects(sceneWith([{ air: 999 }])).get("a").now).toBeLessThan(1);
});

test("a diver beyond an exit that was moved nearer swims from where they are", () => {
  const scene = sceneWith([{ hp: 5, air: 0, place: 55 }], { numbers: { exit: 50 } });
  // Only a 6 or more, made negative, falls short.
  expect(prospects(scene).get("a").now).toBeCloseTo(95 / 100, 12);
});

test("there is no forecast before breath is rolled", () => {
  expect(prospects(sceneWith([{ air: null }]))).toBe("later");
});

describe.each([40, 100])("%i divers", (count) => {
  const crowd = (diver, numbers) =>
    sceneWith(
      Array.from({ length: count }, (_, index) => diver(index)),
      { numbers },
    );

  test("together, a last stroke that goes either way alike is an even chance, but for a tie", () => {
    const from = (place) => crowd(() => ({ hp: 5, air: 0, place }), { current: [1, -1], exit: 5000 });
    const [aboveZero, zeroOrMore] = [4999, 5000].map((place) => prospects(from(place)).get("a").now);
    expect(aboveZero + zeroOrMore).toBeCloseTo(1, 10);
    // The normal density at 0, for a d10 whose mean square is 38.5.
    expect(zeroOrMore - aboveZero).toBeCloseTo(1 / Math.sqrt(2 * Math.PI * 38.5 * count), 4);
  });

  test.each([
    ["together", (index) => ({ air: 1 + (index % 20) }), {}],
    ["apart", (index) => ({ air: 1 + (index % 20), place: index }), { exit: 120 }],
  ])("%s, all have exact chances", (_, diver, numbers) => {
    expect(prospects(crowd(diver, numbers)).size).toBe(count);
  });
});

test("numbers too large to work through give no chances, rather than wrong ones", () => {
  const numbers = { exit: 9999, moveDie: 100, current: [20, -20] };
  expect(prospects(sceneWith([{ place: 500 }, { place: 500 }], { numbers }))).toBe("tooLarge");
});
