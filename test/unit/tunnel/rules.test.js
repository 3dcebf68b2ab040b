import { describe, expect, test } from "vitest";
import { floodOf, lostSenses } from "../../../src/modes/tunnel/rules/approach.ts";
import { choose, drop, undecided, withdraw } from "../../../src/modes/tunnel/rules/choices.ts";
import {
  addDiver,
  advance,
  begin,
  chooseForRest,
  editDiver,
  removeDiver,
  reset,
} from "../../../src/modes/tunnel/rules/directing.ts";
import { exitOf, isOver } from "../../../src/modes/tunnel/rules/dive.ts";
import { each, held, play, sceneWith } from "./support.js";

const unbegun = (divers) => sceneWith(divers, { phase: "setup", round: 0, party: 0 });

describe("swimming", () => {
  test.each([
    [1, 21],
    [2, 14],
    [3, 14],
    [4, 14],
    [5, 14],
    [6, 7],
    [7, 7],
    [8, 7],
    [9, 0],
    [10, -7],
  ])("a second roll of %i turns a 7 into %i", async (second, distance) => {
    const scene = await play(sceneWith([{ place: 20 }]), ["escape"], [7, second]);
    expect(each(scene, "place")).toEqual([20 + distance]);
    expect(scene.asked).toEqual([10, 10, 2]);
  });

  test("a burst doubles the dice once, before the modifier and the weight", async () => {
    const scene = sceneWith([{ burst: true, modifier: 5 }], { finds: held("a", "o1", "o2") });
    expect(each(await play(scene, ["escape"], [4, 2]), "place")).toEqual([4 * 2 * 2 + 5 - 2]);
    expect(each(await play(scene, ["escape"], [4, 6]), "place")).toEqual([19 + 4 + 5 - 2]);
  });

  test("weight drags a diver back, but not below 0", async () => {
    const scene = sceneWith([{ place: 3 }], { finds: held("a", "o1", "o2") });
    expect(each(await play(scene, ["escape"], [5, 9]), "place")).toEqual([1]);
    expect(each(await play(scene, ["escape"], [5, 9]), "place")).toEqual([0]);
  });

  test("only those at one place who go one way together add their results", async () => {
    const scene = sceneWith([10, 10, 10, 10, 13].map((place) => ({ place })));
    const choices = ["escape", "escape", { act: "escape", together: false }, "back", "escape"];
    await play(scene, choices, [1, 6, 2, 6, 4, 6, 8, 6, 7, 6]);
    expect(each(scene, "place")).toEqual([13, 13, 14, 2, 20]);
  });

  test("a tow costs 2 and brings the unconscious diver out", async () => {
    const scene = sceneWith([{ place: 110 }, { place: 110, hp: 0 }]);
    const tow = [{ act: "escape", target: "b" }];
    expect(each(await play(scene, tow, [10, 6]), "place")).toEqual([118, 118]);
    expect(each(await play(scene, tow, [4, 6]), "out")).toEqual([true, true]);
  });

  test("one who swims back stops at the nearest unconscious diver, and can go on from there", async () => {
    const scene = sceneWith([{ place: 50 }, { place: 42, hp: 0 }, { place: 30, hp: 0 }, { place: 46 }]);
    const back = async (...dice) => each(await play(scene, ["back", null, null, "wait"], dice), "place")[0];
    expect([await back(3, 6), await back(10, 1), await back(10, 1), await back(4, 6)]).toEqual([47, 42, 30, 26]);
    expect(scene.beats.filter(({ kind }) => kind === "reached")).toHaveLength(2);
  });

  test("but not one whose hands are full, or one who is dragged back past them", async () => {
    const scene = sceneWith([{ place: 50 }, { place: 50, hp: 0 }, { place: 45, hp: 0 }, { place: 48 }]);
    await play(scene, [{ act: "back", target: "b" }, null, null, "escape"], [10, 6, 9, 10]);
    expect(each(scene, "place")).toEqual([42, 42, 45, 39]);
  });

  test("when a towed diver is revived, both have their turn, and the tow costs nothing", async () => {
    const scene = sceneWith([{ place: 20 }, { place: 20, hp: 0 }]);
    choose(scene, { diver: "a", act: "escape", target: "b", together: false });
    editDiver(scene, "b", "hp", 8);
    expect(undecided(scene.dive).map(({ id }) => id)).toEqual(["b"]);
    expect(each(await play(scene, [null, "escape"], [7, 6, 3, 6]), "place")).toEqual([27, 23]);
  });

  test("the exit is at 120 for two, and stays there when one is removed", async () => {
    expect([1, 2, 3].map((count) => exitOf(unbegun(Array(count).fill({}))))).toEqual([60, 120, 180]);
    const scene = unbegun([{}, {}]);
    await begin(scene, false);
    removeDiver(scene, "a");
    expect(exitOf(scene)).toBe(120);
  });

  test.each([
    [1, [false, false]],
    [2, [true, false]],
    [3, [false, false]],
    [4, [false, true]],
  ])("the GM's d4 showing %i gives bursts %j", async (face, bursts) => {
    const scene = await play(sceneWith([{}, {}]), ["wait", "wait"], [face]);
    expect([scene.asked, each(scene, "burst")]).toEqual([[4], bursts]);
  });
});

describe("breath", () => {
  test("a d20 of turns is free, and each one after costs 5 HP", async () => {
    const scene = unbegun([{ air: null, hp: 10 }]);
    scene.faces = [2];
    await begin(scene, false);
    expect(scene.asked).toEqual([20]);
    const hp = [];
    while (!isOver(scene.dive)) hp.push(...each(await play(scene, ["wait"]), "hp"));
    expect(hp).toEqual([10, 10, 5, 0]);
  });

  test("getting out comes before drowning, and passing out drops everything", async () => {
    const divers = [119, 50].map((place) => ({ place, hp: 5, air: 0 }));
    const scene = sceneWith(divers, { finds: [...held("a", "o1"), ...held("b", "o2")] });
    await play(scene, ["escape", "escape"], [2, 6, 2, 6]);
    expect(each(scene, "hp")).toEqual([5, 0]);
    expect(each(scene, "kept")).toEqual([["Object 1"], []]);
    expect(scene.dive.finds).toEqual(held("", "o2"));
  });
});

describe("the chamber", () => {
  test.each([
    [149, 0],
    [150, 1],
    [174, 1],
    [175, 2],
    [200, 3],
  ])("a search that totals %i shows %i", async (total, count) => {
    const scene = sceneWith([{ perception: 2, manpower: 9 }, {}]);
    await play(scene, ["search", "search"], [100, total - 110]);
    expect(scene.asked).toEqual([100, 100, 4]);
    expect(scene.dive.finds.map(({ id }) => id)).toEqual(["o1", "o2", "o3"].slice(0, count));
    expect(scene.dive.searched).toBe(count ? 0 : total);
  });

  test("collecting adds up to 150 over turns, and the strongest pull takes it", async () => {
    const scene = sceneWith([{}, { manpower: 3 }], { finds: held("", "o1") });
    const pull = { act: "collect", target: "o1" };
    await play(scene, [pull, pull], [100, 17]);
    expect(scene.dive.finds).toEqual([{ id: "o1", holder: "", progress: 132 }]);
    await play(scene, [pull, pull], [2, 1]);
    expect(scene.dive.finds).toEqual(held("b", "o1"));
    drop(scene, "b", "o1");
    expect(scene.dive.finds).toEqual(held("", "o1"));
  });

  test("a choice that the GM has made impossible is not played", async () => {
    const scene = sceneWith([{}]);
    choose(scene, { diver: "a", act: "search", target: "", together: true });
    editDiver(scene, "a", "place", 30);
    await advance(scene);
    expect(scene.dive.searched).toBe(0);
  });
});

test("those who stay in the approach keep their own losses when another leaves it", async () => {
  const scene = unbegun([{}, {}, {}]);
  const losses = () => scene.dive.divers.map((diver) => lostSenses(scene, diver).join(" "));
  await begin(scene, true);
  for (let step = 0; step < 4; step++) await advance(scene);
  removeDiver(scene, "a");
  expect(losses()).toEqual(["touch", "sight hearing"]);
  for (let step = 4; step < 6; step++) await advance(scene);
  expect(losses()).toEqual(["touch sight", "sight hearing"]);

  reset(scene);
  await begin(scene, true);
  await advance(scene);
  expect(losses()).toEqual(["sight", ""]);
});

test("the approach takes its 15 steps in the text's order", async () => {
  const scene = unbegun([{ air: null }, { air: null }]);
  await begin(scene, true);
  const rows = [];
  for (let step = 0; step < 15; step++) {
    [scene.beats, scene.faces] = [[], [2, 6, 3, 6, 17, 4]];
    await advance(scene);
    const [first, second] = scene.dive.divers;
    const senses = [first, second].map((diver) => lostSenses(scene, diver).join(" "));
    rows.push([scene.beats[0].kind, ...senses, second.place, second.hp]);
  }
  expect(rows).toEqual([
    ["lose.sight", "sight", "", 115, 30],
    ["lose.touch", "sight", "touch", 110, 30],
    ["trap.0", "sight", "touch", 105, 30],
    ["lose.hearing", "sight hearing", "touch", 100, 30],
    ["trap.1", "sight hearing", "touch", 95, 30],
    ["lose.sight", "sight hearing", "touch sight", 90, 30],
    ["trap.2", "sight hearing", "touch sight", 80, 20],
    ["flood.0", "sight hearing", "touch sight", 75, 20],
    ["lose.voice", "sight hearing voice", "touch sight", 70, 20],
    ["flood.1", "sight hearing voice", "touch sight", 65, 20],
    ["lose.smell", "sight hearing voice", "touch sight smell", 60, 20],
    ["flood.2", "sight hearing voice", "touch sight smell", 55, 20],
    ["regain", "", "", 50, 20],
    ["flood.3", "", "", 45, 20],
    ["flood.4", "", "", 40, 20],
  ]);
  expect([scene.dive.phase, floodOf(scene), each(scene, "air")]).toEqual(["dive", 1, [17, 4]]);
});

describe("a crowd", () => {
  test("a hundred divers swim as one toward 6,000, and the GM's die is a d200", async () => {
    const scene = unbegun([]);
    for (let diver = 1; diver <= 100; diver++) await addDiver(scene, `d${diver}`, `Diver ${diver}`);
    await begin(scene, false);
    scene.faces = [...Array(200).fill(2), 200];
    await chooseForRest(scene, "escape", "", true);
    expect([exitOf(scene), scene.asked.at(-1)]).toEqual([6000, 200]);
    expect(each(scene, "place")).toEqual(Array(100).fill(100 * 2 * 2));
    expect(each(scene, "burst").indexOf(true)).toBe(99);
  });

  test("one choice for the rest leaves alone those who have chosen, or cannot make it", async () => {
    const scene = sceneWith([{}, {}, { place: 5 }, { place: 5 }]);
    choose(scene, { diver: "a", act: "wait", target: "", together: true });
    await chooseForRest(scene, "search", "", true);
    expect(scene.dive.choices.map(({ diver, act }) => [diver, act].join(" "))).toEqual(["a wait", "b search"]);
    await chooseForRest(scene, "escape", "", false);
    expect([scene.dive.round, ...each(scene, "place")]).toEqual([2, 0, 0, 8, 8]);
  });
});

describe("refusals", () => {
  const act = (scene, diver, name, target = "") => choose(scene, { diver, act: name, target, together: true });
  const party = (dive) => sceneWith([{}, { place: 5 }, { hp: 0 }, { out: true }, {}], dive);

  test.each([
    ["notBegun", () => act(party({ phase: "setup" }), "a", "wait")],
    ["approaching", () => act(party({ phase: "approach" }), "a", "wait")],
    ["over", () => act(sceneWith([{ hp: 0 }]), "a", "wait")],
    ["twice", (scene) => ["wait", "search"].forEach((name) => act(scene, "a", name))],
    ["notDiver", (scene) => act(scene, "z", "wait")],
    ["unconscious", (scene) => act(scene, "c", "escape")],
    ["out", (scene) => act(scene, "d", "back")],
    ["notInChamber", (scene) => act(scene, "b", "search")],
    ["inChamber", (scene) => act(scene, "a", "back")],
    ["notFound", (scene) => act(scene, "a", "collect", "o1")],
    ["cannotTow", (scene) => act(scene, "b", "escape", "c")],
    ["cannotTow", (scene) => ["a", "e"].forEach((diver) => act(scene, diver, "escape", "c"))],
    ["notHeld", () => drop(party({ finds: held("b", "o1") }), "a", "o1")],
    ["noChoice", (scene) => withdraw(scene, "a")],
    ["badNumber", (scene) => editDiver(scene, "a", "place", 301)],
    ["badNumber", (scene) => editDiver(scene, "a", "air", null)],
    ["noSuchNumber", (scene) => editDiver(scene, "a", "constructor", 1)],
    ["alreadyDiver", (scene) => addDiver(scene, "a", "A")],
    ["nobodyCan", (scene) => chooseForRest(scene, "collect", "o1", true)],
    ["nobodyCan", (scene) => chooseForRest(scene, "dance", "", true)],
    ["noDivers", () => begin(unbegun([]), false)],
    ["begun", (scene) => begin(scene, false)],
  ])("%s", (reason, attempt) => expect(async () => attempt(party())).rejects.toMatchObject({ reason }));
});
