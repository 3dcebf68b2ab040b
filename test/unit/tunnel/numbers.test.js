import { describe, expect, test } from "vitest";
import english from "../../../lang/en/tunnel.json" with { type: "json" };
import { floodOf, lostSenses } from "../../../src/modes/tunnel/rules/approach.ts";
import { addDiver, advance, begin, editProgress, reset } from "../../../src/modes/tunnel/rules/directing.ts";
import * as edits from "../../../src/modes/tunnel/rules/numbers.ts";
import { NUMBER_NAMES } from "../../../src/modes/tunnel/rules/tables.ts";
import { each, held, play, sceneWith } from "./support.js";

const { inForce, SETTINGS, STANDARD, TOPICS, withAnotherStep, withEvent, withMultiplier, withSetting } = edits;

function edit(scene, how, ...given) {
  Object.assign(scene.numbers, how(scene, ...given));
  return scene;
}
const unbegun = (numbers) => sceneWith([{}, {}], { phase: "setup", round: 0, party: 0, numbers });
const approaching = (round) => sceneWith([{}, {}], { phase: "approach", round });
const stepsWith = (scene, event) => scene.numbers.steps.flatMap((one, index) => (one === event ? [index + 1] : []));

/** Plays the whole approach with every die showing 1, which is 3 for each diver. */
async function walk(scene, look) {
  await begin(scene, true);
  const rows = [];
  while (scene.dive.phase === "approach") {
    scene.beats = [];
    await advance(scene);
    rows.push(look(scene.dive.divers[0], scene.beats[0]));
  }
  return rows;
}

test("every stored number has a field and a label", () => {
  expect(SETTINGS).toEqual(expect.arrayContaining(NUMBER_NAMES));
  expect(Object.keys(english.TERMINALS.Tunnel.Number)).toEqual(expect.arrayContaining([...SETTINGS]));
});

test("a tunnel with no tables of its own has the text's", () => {
  const { current, steps } = inForce({ ...STANDARD, current: [], steps: [] });
  expect([current, steps.length]).toEqual([[3, 2, 2, 2, 2, 1, 1, 1, 0, -1], 15]);
});

describe("swimming", () => {
  test("the second die is rolled with its edited faces and multipliers", async () => {
    const scene = edit(edit(sceneWith([{ place: 20 }]), withSetting, "secondDie", 12), withMultiplier, 12, -2);
    expect(scene.numbers.current).toEqual([3, 2, 2, 2, 2, 1, 1, 1, 0, -1, 1, -2]);
    expect(each(await play(scene, ["escape"], [7, 12]), "place")).toEqual([6]);
    expect(scene.asked).toEqual([10, 12, 2]);
    expect(edit(scene, withSetting, "secondDie", 4).numbers.current).toEqual([3, 2, 2, 2]);
  });

  test("with three faces each, a 6 is the second diver's burst, and it can triple", async () => {
    const scene = sceneWith([{}, {}], { numbers: { burstFaces: 3, burst: 3 } });
    expect(each(await play(scene, ["wait", "wait"], [4]), "burst")).toEqual([false, false]);
    expect(each(await play(scene, ["wait", "wait"], [6]), "burst")).toEqual([false, true]);
    expect(scene.asked).toEqual([6, 6]);
    expect(each(await play(scene, ["wait", "escape"], [5, 2]), "place")).toEqual([0, 30]);
  });

  test("with no faces, the GM's die is not rolled", async () => {
    expect((await play(sceneWith([{}], { numbers: { burstFaces: 0 } }), ["wait"])).asked).toEqual([]);
  });
});

describe("every other number counts when it is not the standard one", () => {
  test("a stroke", async () => {
    const numbers = { moveDie: 12, weight: 3, towing: 5, exitPerDiver: 21 };
    const scene = sceneWith([{ place: 10 }, { place: 10, hp: 0 }], { finds: held("a", "o1", "o2"), numbers });
    const tow = [{ act: "escape", target: "b" }];
    expect(each(await play(scene, tow, [12, 1]), "place")).toEqual([35, 35]);
    expect(scene.asked).toEqual([12, 10, 4]);
    expect(each(await play(scene, tow, [9, 2]), "out")).toEqual([true, true]);
  });

  test("a fresh diver's HP and breath, and drowning", async () => {
    const scene = sceneWith([], { phase: "setup", numbers: { hp: 17, breathDie: 6, drowning: 7 } });
    await addDiver(scene, "a", "A");
    await begin(scene, false);
    expect(scene.asked).toEqual([6]);
    for (const hp of [17, 10, 3]) expect(each(await play(scene, ["wait"]), "hp")).toEqual([hp]);
    reset(scene);
    expect(each(scene, "hp")).toEqual([17]);
  });

  test("a search and a pull", async () => {
    const numbers = { checkDie: 20, perPoint: 3, search: 12, extraFind: 4, collect: 19 };
    const scene = sceneWith([{ perception: 2, manpower: 1 }], { numbers });
    await play(scene, ["search"], [14]);
    expect([scene.asked[0], scene.dive.finds]).toEqual([20, held("", "o1", "o2", "o3")]);
    const pull = [{ act: "collect", target: "o2" }];
    expect((await play(scene, pull, [12])).dive.finds[1]).toEqual({ id: "o2", holder: "", progress: 15 });
    expect((await play(scene, pull, [1])).dive.finds[1].holder).toBe("a");
  });
});

test("Collect can have its own die, a search can show more, and the progress of both can be set", async () => {
  const scene = sceneWith([{}, {}], { finds: held("", "o1"), numbers: { collectDie: 20, firstFinds: 2 } });
  editProgress(scene, "", 140);
  editProgress(scene, "o1", 130);
  await play(scene, ["search", { act: "collect", target: "o1" }], [10, 20]);
  expect(scene.asked).toEqual([100, 20, 4]);
  expect(scene.dive.finds).toEqual([...held("b", "o1"), ...held("", "o2", "o3")]);
});

describe("the approach", () => {
  test.each([
    ["trap", 0, [5], 13],
    ["trap", 1, [3, 6], 14],
    ["trap", 4, [3, 5, 7, 8, 9], 17],
    ["flood", 0, [11], 11],
    ["flood", 5, [8, 10, 12, 14, 15, 16], 16],
  ])("a %s that counts to %i has steps %j of %i", (counter, count, steps, length) => {
    const scene = edit(unbegun(), withSetting, `${counter}Count`, count);
    expect([stepsWith(scene, counter), scene.numbers.steps.length]).toEqual([steps, length]);
  });

  test("the trap springs on its last step, by its own multiplier and damage", async () => {
    const scene = unbegun({ steps: ["trap", "flood", "trap", "quiet", "flood"], surge: 5, trap: 4 });
    expect(await walk(scene, ({ place, hp }, { kind }) => [kind, place, hp, floodOf(scene)])).toEqual([
      ["plain.trap.starts", 114, 30, 0],
      ["plain.flood.starts", 108, 30, 0.5],
      ["plain.trap.ends", 78, 26, 0.5],
      ["quiet", 72, 26, 0.5],
      ["plain.flood.ends", 66, 26, 1],
    ]);
  });

  test("a sense can be lost again after all have returned", async () => {
    const scene = unbegun({ steps: ["sight1", "sight1", "regain", "smell1", "voice2", "flood"] });
    const lost = await walk(scene, (diver) => lostSenses(scene, diver).join(" "));
    expect(lost).toEqual(["sight", "sight", "", "smell", "smell", ""]);
  });

  test("steps still to come can be changed, removed and added", () => {
    const scene = edit(edit(edit(approaching(7), withEvent, 9, "touch1"), withEvent, 11, null), withAnotherStep);
    expect(scene.numbers.steps.slice(7).join(" ")).toBe("flood touch1 flood flood regain flood quiet flood");
  });
});

test("a blank gives one number back, and each topic can be put back whole", () => {
  const scene = unbegun();
  for (const setting of SETTINGS) edit(scene, withSetting, setting, 7);
  expect(edit(scene, withSetting, "search", null).numbers).toMatchObject({ search: 150, collect: 7 });
  edit(scene, withMultiplier, 1, 9);
  expect(withMultiplier(scene, 1, null).current[0]).toBe(3);
  for (const topic of Object.keys(TOPICS)) edit(scene, edits.withStandard, topic);
  expect(scene.numbers).toEqual(STANDARD);
});

test.each([
  ["badNumber", "a die of one face", () => withSetting(unbegun(), "secondDie", 1)],
  ["badNumber", "a count below 0", () => withSetting(unbegun(), "floodCount", -1)],
  ["badNumber", "a huge multiplier", () => withMultiplier(unbegun(), 1, 21)],
  ["badNumber", "progress past the total", () => editProgress(unbegun(), "", 151)],
  ["notFound", "progress on a hidden object", () => editProgress(unbegun(), "o1", 1)],
  ["noSuchFace", "face 11 of a d10", () => withMultiplier(unbegun(), 11, 1)],
  ["noSuchStep", "removing the last step", () => withEvent(unbegun(), 15, null)],
  ["noSuchStep", "an unknown event", () => withEvent(unbegun(), 1, "constructor")],
  ["tooManySteps", "a hundredth step", () => withAnotherStep(unbegun({ steps: Array(99).fill("flood") }))],
  ["stepPlayed", "changing the past", () => withEvent(approaching(4), 4, "quiet")],
  ["stepPlayed", "winding up a sprung trap", () => withSetting(approaching(7), "trapCount", 3)],
  ["stepPlayed", "moving the spring into the past", () => withEvent(approaching(5), 7, "quiet")],
])("%s refuses %s", (reason, _, attempt) => expect(attempt).toThrow(reason));
