import { describe, expect, test } from "vitest";
import { full } from "../../../src/rules/basics.ts";
import { refill, reloadProblem } from "../../../src/rules/creature/ammunition.ts";
import { BODY_PLANS, bodyOf, planOf, TOUGHNESS, unhurtHuman } from "../../../src/rules/creature/body-plans.ts";
import {
  gaugeOf,
  HUMAN_HIT_POINTS,
  impairments,
  landingPart,
  mainPart,
  overallHealth,
  rerollTable,
  severityOf,
} from "../../../src/rules/creature/body.ts";
import { nameAmong } from "../../../src/rules/creature/copies.ts";
import { DAMAGE_KINDS, displacedBy, protectionOf, strike } from "../../../src/rules/creature/harm.ts";
import {
  ADDED_TRAITS,
  isKeyForAdded,
  keyFor,
  nameFromKey,
  odditiesOf,
  PARTS,
  STANDARD_TRAITS,
} from "../../../src/rules/creature/parts.ts";
import { addParts, followPlan, removePart } from "../../../src/rules/creature/reshape.ts";
import { refusal } from "./game.js";
import { armor, human } from "./support.js";

const only = (parts, left = {}) =>
  human({
    left: { ...Object.fromEntries(PARTS.map((part) => [part, parts.includes(part) ? undefined : null])), ...left },
  });

describe("a human", () => {
  test("has 112 hit points in all, and an empty bar when down", () => {
    const bars = [{ leftArm: 3 }, { throat: 0 }].map((left) => overallHealth(human({ left })));
    expect(bars).toEqual([
      { value: 105, max: 112 },
      { value: 0, max: 112 },
    ]);
  });

  test("shows how badly each part is hurt", () => {
    expect([12, 11, 7, 6, 1, 0].map((value) => severityOf({ value, max: 12 }))).toEqual([
      "whole",
      "hurt",
      "hurt",
      "halved",
      "halved",
      "ruined",
    ]);
    expect([gaugeOf(human(), "tail"), severityOf(full(0))]).toEqual([full(0), "whole"]);
  });

  test.each([
    [{}, []],
    [{ leftArm: 5 }, ["hands"]],
    [{ rightArm: 5 }, ["hands"]],
    [{ leftHand: 3 }, ["hands"]],
    [{ rightHand: 0 }, ["hands", "grip"]],
    [{ leftLeg: 0 }, ["legs"]],
    [{ rightLeg: 6 }, ["legs"]],
    [{ leftFoot: 0, rightFoot: 0 }, ["legs"]],
    [{ rightFoot: 3 }, ["legs"]],
    [{ leftLeg: 0, rightLeg: 0 }, ["legs", "crawling"]],
  ])("with %j is impaired in %j", (left, expected) => {
    const impaired = impairments(human({ left }));
    expect(Object.keys(impaired).filter((what) => impaired[what])).toEqual(expected);
  });

  test("passes a hit on a ruined limb inward, and keeps one on a ruined vital part", () => {
    const landings = PARTS.map((part) => landingPart(human({ left: { [part]: 0 } }), part));
    expect(landings).toEqual([
      "head",
      "throat",
      "torso",
      "torso",
      "torso",
      "leftArm",
      "rightArm",
      "torso",
      "torso",
      "leftLeg",
      "rightLeg",
    ]);
    expect(["leftArm", "rightArm", "leftLeg", "rightLeg"].map((part) => STANDARD_TRAITS[part].inward)).toEqual(
      Array(4).fill("torso"),
    );
  });

  test("stands in for a target that has not been chosen", () => {
    expect(unhurtHuman()).toEqual({ ...human(), sanity: full(0) });
  });
});

describe("with no torso, a hit that has nowhere to go lands on", () => {
  test.each([
    ["a vital part that is left", only(["head", "throat", "leftLeg"], { head: 0 }), "throat"],
    ["any part that is left", only(["head", "leftLeg"], { head: 0 }), "leftLeg"],
    ["any part at all", only(["leftLeg"], { leftLeg: 0 }), "leftLeg"],
    ["the torso, if there is nothing", only([]), "torso"],
  ])("%s", (_, creature, part) => expect(mainPart(creature)).toBe(part));
});

test("a body that gives no part a face is hit in the torso", () => {
  expect(rerollTable({ ...human(), hitFaces: {} })).toEqual(["torso"]);
});

describe("a body plan", () => {
  const ARMS = ["leftArm", "rightArm", "leftHand", "rightHand"];
  const LEGS = ["leftLeg", "rightLeg", "leftFoot", "rightFoot"];

  test.each([
    ["beast", ARMS],
    ["winged", ["leftHand", "rightHand", "leftFoot", "rightFoot"]],
    ["crawler", LEGS],
    ["headless", ["head", "throat"]],
    ["serpent", [...ARMS, ...LEGS]],
    ["machine", ["throat", ...ARMS, ...LEGS]],
    ["mass", ["head", "throat", ...ARMS, ...LEGS]],
  ])("of a %s lacks %j, and is known by that", (plan, lacking) => {
    expect(PARTS.filter((part) => !BODY_PLANS[plan].includes(part))).toEqual(lacking);
    expect(planOf(only(BODY_PLANS[plan]))).toBe(plan);
  });

  test("is none for a body with no standard part", () => expect(planOf({ ...only([]), plan: "beast" })).toBeNull());

  test("scales hit points by toughness, rounding up, as far as the limit", () => {
    const { head, torso, leftArm } = bodyOf(
      BODY_PLANS.machine,
      { ...HUMAN_HIT_POINTS, head: 5, torso: 9000 },
      TOUGHNESS.tough,
    );
    expect([head, torso, leftArm]).toEqual([8, 9999, 0].map(full));
  });
});

describe("a wound", () => {
  test("tells what doubled it and what scaled it", () => {
    const thing = { ...human(), resistances: { physical: 0.5 }, oddities: { leftArm: { weak: true, name: "Sac" } } };
    expect(strike(thing, "leftArm", 7, { kind: "fire" })).toMatchObject({
      partName: "Sac",
      doubled: 7,
      scaled: undefined,
      damage: 14,
      impairs: "hands",
    });
    expect(strike(thing, "torso", 7)).toMatchObject({
      doubled: undefined,
      scaled: { kind: "physical", from: 7 },
      damage: 3,
    });
    expect(thing.sanity.value).toBe(10);
  });

  test("is of one of five kinds", () => {
    const kinds = ["physical", "fire", "acid", "shock", "psychic"];
    expect(Object.entries(DAMAGE_KINDS)).toEqual(kinds.map((kind) => [kind, { name: `TERMINALS.DamageKind.${kind}` }]));
  });
});

describe("armor", () => {
  test("on one part counts its best piece, the first of equals, and any layer over it", () => {
    const [light, heavy, twin] = ["tactical-vest", "riot-vest", "riot-vest"].map(armor);
    for (const pieces of [
      [light, heavy, twin],
      [heavy, twin, light],
    ]) {
      const { reduction, piece } = protectionOf(
        { ...human(), armor: [...pieces, { ...armor("ammo-vest"), reduction: 2 }] },
        "torso",
      );
      expect([reduction, piece === heavy]).toEqual([7, true]);
    }
  });

  test("for one arm displaces the pads for both", () => {
    const pads = armor("riot-arm-pads");
    expect(displacedBy({ ...pads, covers: ["leftArm"] }, [pads])).toEqual([pads]);
  });
});

describe("spares", () => {
  const spare = (value, loose = false) => ({ rounds: { value, max: 12 }, loose });
  const after = (spares) => {
    const loaded = { value: 2, max: 12 };
    refill(loaded, spares);
    return [loaded, ...spares.map(({ rounds }) => rounds)].map(({ value }) => value);
  };

  test("give the first of the fullest magazines", () =>
    expect(after([spare(9), spare(9), spare(5)])).toEqual([9, 2, 9, 5]));
  test("that are loose empty no magazine", () => expect(after([spare(3), spare(6, true)])).toEqual([8, 3, 0]));
  test("that are loose fit no full gun", () => expect(reloadProblem(full(6), [spare(12, true)])).toBe("full"));
});

describe("a part's key", () => {
  test.each([
    ["Upper left  CLAW", "upperLeftClaw", "Upper left claw"],
    ["Tête 12", "tete12", "Tete 12"],
    ["3rd eye", "", ""],
    ["Хвост", "", ""],
  ])("for %j is %j, which reads as %j", (name, key, read) =>
    expect([keyFor(name), nameFromKey(key)]).toEqual([key, read]),
  );

  test("is a plain word that means nothing else", () => {
    const keys = [
      "x",
      "leftClaw2",
      "a".repeat(40),
      "a".repeat(41),
      "Claw",
      "left.claw",
      "head",
      "random",
      "cranial",
      "prototype",
      "constructor",
    ];
    expect(keys.filter(isKeyForAdded)).toEqual(keys.slice(0, 3));
  });
});

test("a body's oddities are its added parts, and whatever differs in the others", () => {
  const head = { name: "Lamp", vital: false, weak: true, armor: 2, inward: "throat", impairs: "hands" };
  expect(odditiesOf({ ...STANDARD_TRAITS, head, tail: ADDED_TRAITS })).toEqual({ head, tail: {} });
  expect(odditiesOf(STANDARD_TRAITS)).toBeUndefined();
  expect(ADDED_TRAITS).toEqual({ name: "", vital: false, weak: false, armor: 0, inward: "torso", impairs: "none" });
});

describe("a GM's change to a body", () => {
  const WANTED = { count: 1, hitPoints: 7, vital: false, weak: false, armor: 0, impairs: "none" };
  const add = (creature, wanted) => addParts(creature, { ...WANTED, ...wanted }, nameFromKey);

  test.each([
    [{}, { vital: false, impairs: "hands" }],
    [
      { vital: true, impairs: "legs" },
      { vital: true, impairs: "legs" },
    ],
  ])("gives an arm back with %j as %j", (wanted, traits) => {
    expect(add(only(["torso"]), { name: "left arm", ...wanted })).toMatchObject({
      leftArm: { ...traits, max: 7, faces: 2 },
    });
  });

  test("leads a new part inward, unless it is vital", () => {
    const inward = (vital) => add(only(["head"]), { name: "Core", vital }).core;
    expect([false, true].map(inward)).toMatchObject([{ inward: "head", faces: 2 }, { inward: "" }]);
  });

  test("removes any part but the last", () => {
    expect(removePart(only(["head", "torso"]), "head")).toEqual({ head: full(0) });
  });

  test("counts the parts that there would be", () => {
    const added = Object.fromEntries(Array.from({ length: 14 }, (_, index) => [`eye${index}`, full(1)]));
    const { body } = only(["head", "torso"]);
    const eyed = {
      body: { ...body, ...added },
      oddities: Object.fromEntries(Object.keys(added).map((part) => [part, {}])),
    };
    const follow = (plan) => refusal(() => followPlan(eyed, plan, HUMAN_HIT_POINTS));
    expect(["headless", "human"].map(follow)).toEqual([null, ["tooManyParts", { count: 25, limit: 24 }]]);
  });
});

test("a copy is numbered among its own kind alone", () => {
  expect(nameAmong("Guard", ["Guard", "Hound (7)", "Guard (12) spare"])).toBe("Guard (2)");
  expect(nameAmong("Guard", ["Guard", "Guard (12)"])).toBe("Guard (13)");
});
