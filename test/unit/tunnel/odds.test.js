import { expect, test } from "vitest";
import { isOver, isSwimming } from "../../../src/modes/tunnel/rules/dive.ts";
import { prospects } from "../../../src/modes/tunnel/rules/odds.ts";
import { seeded } from "../../../src/rules/random.ts";
import { held, play, sceneWith } from "./support.js";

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

test("the chances are those of dives played by the rules", async () => {
  const [dives, roll] = [6000, seeded(6)];
  const divers = [
    { hp: 12, air: 3, place: 100, modifier: 2 },
    { hp: 10, air: 2, place: 100, burst: true },
    { hp: 5, air: 2, place: 100 },
    { hp: 10, air: 2, place: 150 },
  ];
  const start = () => sceneWith(divers, { finds: held("b", "o1", "o2"), numbers: { exit: 180 } });
  const out = { a: 0, b: 0, c: 0, d: 0 };
  for (let dive = 0; dive < dives; dive++) {
    const scene = Object.assign(start(), { roll: async (faces) => roll(faces) });
    const choice = (diver) => isSwimming(diver) && { act: "escape", together: diver.id !== "d" };
    while (!isOver(scene.dive)) await play(scene, scene.dive.divers.map(choice));
    for (const diver of scene.dive.divers) out[diver.id] += Number(diver.out);
  }
  const forecast = prospects(start());
  expect([...forecast.keys()]).toEqual(["a", "b", "c", "d"]);
  for (const [id, { now }] of forecast)
    expect(Math.abs(out[id] / dives - now)).toBeLessThan(3.5 * Math.sqrt((now * (1 - now)) / dives));
});

test("one more or one fewer is the chance that the diver would then have", () => {
  const divers = [{ air: 1 }, { air: 4 }];
  const carrying = (...ids) => prospects(sceneWith(divers, { finds: held("a", ...ids) })).get("a");
  expect(carrying("o1").heavier).toBeCloseTo(carrying("o1", "o2").now, 12);
  expect(carrying("o1").lighter).toBeCloseTo(carrying().now, 12);
  expect(carrying().lighter).toBeNull();
});

test("there is no forecast before breath is rolled, or for numbers too large to work through", () => {
  expect(prospects(sceneWith([{ air: null }]))).toBeNull();
  expect(prospects(sceneWith([{ air: 999 }], { numbers: { exit: 9999, moveDie: 100 } }))).toBeNull();
  expect(prospects(sceneWith(Array(8).fill({ air: 20 }))).size).toBe(8);
});
