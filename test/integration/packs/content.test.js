import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checkedEntries } from "../../../scripts/build/packs.ts";
import { Library } from "../../../scripts/build/packs/library.ts";
import { stalePages } from "../../../scripts/build/packs/manual.ts";
import { uuidOf } from "../../../scripts/build/packs/sources.ts";
import released from "../../fixtures/adventure-1.json" with { type: "json" };
import manifest from "../../../system.json" with { type: "json" };

const library = new Library();
const entries = checkedEntries(library, "dist");
const inPack = (name) =>
  entries.filter(({ pack, kind }) => pack === name && kind !== "Folder").map(({ document }) => document);
const ofType = (documents, type) => documents.filter((document) => document.type === type);
const named = (documents) => documents.map((document) => [document.name, document]);
const equipment = (key) => inPack("equipment").find(({ system }) => system.key === key).system;
const table = (name) => inPack("tables").find((document) => document.name === name);

describe("items", () => {
  test.each([
    ["revolver", "7", "single", 6, 5, 25],
    ["pepperbox", "5", "single", 6, 5, 25],
    ["pistol", "4", "single", 12, 5, 25],
    ["sub-machine-gun", "1d4", "stream", 12, 5, 25],
    ["sniper", "10", "single", 14, 15, 70],
    ["shotgun", "2d8", "single", 7, 10, 30],
    ["assault-rifle", "1d6", "selective", 20, 10, 40],
    ["rpg", "2d12", "explosive", 1, 30, 65],
    ["mini-gun", "1d12", "stream", 100, 10, 50],
    ["thompson", "1d6", "stream", 40, 10, 25],
    ["flamethrower", "1d8", "spray", 30, 5, 15],
  ])("the %s is as the rules have it, and loaded", (key, damage, mode, holds, min, max) => {
    expect(equipment(key)).toMatchObject({ damage, mode, range: { min, max }, loaded: { value: holds, max: holds } });
  });

  test("light armor takes 3 hits and heavy armor 5", () => {
    const armor = ofType(inPack("equipment"), "armor");
    expect(armor).toHaveLength(12);
    for (const { system } of armor) expect(system.durability.value).toBe(system.size === "heavy" ? 5 : 3);
  });

  test("there are 17 specialties, and one is preselected for each purpose", () => {
    const specialties = inPack("specialties").map(({ system }) => [system.purpose, system.key]);
    expect(specialties).toHaveLength(17);
    expect(Object.fromEntries(specialties.filter(([purpose]) => purpose !== "none"))).toEqual({
      ranged: "aim",
      melee: "martial-arts",
      dodge: "reflex",
      psychosis: "mental-fortitude",
      initiative: "strategy",
    });
  });

  test("each has a description, and its name in kebab-case as its key", () => {
    for (const { name, system } of ["equipment", "specialties", "roles"].flatMap(inPack)) {
      expect(system.key).toBe(name.toLowerCase().replace("'", "").replaceAll(" ", "-"));
      expect(system.description, name).toMatch(/^<p>\w/);
    }
  });
});

describe("ready characters", () => {
  const characters = inPack("characters");

  test("there is one for each role", () => {
    const roles = characters.map(({ items }) => ofType(items, "role")[0].system.key);
    expect(roles.sort((a, b) => a.localeCompare(b))).toEqual([
      "agent",
      "anomalous-entity",
      "archivist",
      "scientist",
      "test-subject",
    ]);
  });

  test.each(named(characters))("%s is a legal build", (_, { system, items, prototypeToken }) => {
    expect(Object.values(system.attributes).reduce((sum, score) => sum + score)).toBe(11);
    expect(ofType(items, "specialty")).toHaveLength(3);
    expect(prototypeToken).toMatchObject({ actorLink: true, disposition: 1, sight: { enabled: true } });

    const [role] = ofType(items, "role");
    const held = items.map(({ _stats }) => _stats.compendiumSource);
    const grants = [
      ...role.system.grants.map(({ options }) => options),
      ...ofType(items, "ability").flatMap((ability) => ability.system.grants.map((uuid) => [uuid])),
    ];
    for (const options of grants) expect(held.filter((uuid) => options.includes(uuid))).toHaveLength(1);

    const firearms = ofType(items, "firearm");
    for (const firearm of firearms) {
      expect(items.filter((item) => item.system.key === firearm.system.ammunition)).toHaveLength(2);
    }
    expect(items).toHaveLength(1 + grants.length + role.system.freeSpecialties + 2 * firearms.length);
    expect(ofType(items, "armor").filter((armor) => !armor.system.equipped)).toEqual([]);
  });
});

describe("enemies", () => {
  test("there are at least 24, hidden from players as the adventure is", () => {
    expect(inPack("enemies").length).toBeGreaterThanOrEqual(24);
    const hidden = manifest.packs.filter(({ ownership }) => ownership.PLAYER === "NONE").map(({ name }) => name);
    expect(hidden.sort()).toEqual(["adventures", "containers", "enemies"]);
  });

  test("most have powers, each anomaly has a tell, and none is harmless in numbers", () => {
    const enemies = inPack("enemies");
    const fights = ({ system }) => system.powers.some(({ trigger }) => trigger !== "equipped");
    expect(enemies.filter(({ items }) => items.some(fights)).length).toBeGreaterThanOrEqual(16);
    for (const { name, system } of enemies.filter(({ folder }) => folder === "folderAnomalies0"))
      expect(system.gmNotes, name).toMatch(/The tell\..*\[\[\/check .*The answer\./);
    const ratings = enemies.map(({ system }) => Number(/Rating: dangerous at (\d+)/.exec(system.gmNotes)?.[1]));
    expect(Math.max(...ratings)).toBeLessThanOrEqual(10);
    expect(ratings.filter((rating) => rating === 1).length).toBeGreaterThanOrEqual(4);
  });

  test.each(named(inPack("enemies")))("%s is ready to fight", (_, { system, items, prototypeToken }) => {
    expect(system.tactics).not.toBe("");
    expect(system.biography).toContain("Our invention");
    expect([...ofType(items, "firearm"), ...ofType(items, "melee")]).not.toEqual([]);
    expect(prototypeToken).toMatchObject({ actorLink: false, disposition: -1 });
  });
});

describe("roll tables", () => {
  test("the location die is a d20 with the torso on 4 to 8", () => {
    const { formula, results } = table("Hit location");
    const ranges = Object.fromEntries(results.map(({ name, range }) => [name, range]));
    expect(formula).toBe("1d20");
    expect(ranges).toMatchObject({ Head: [1, 2], Throat: [3, 3], Torso: [4, 8], "Right foot": [20, 20] });
  });

  test("each of the twelve fears says when it is present", () => {
    const { formula, results } = table("Irrational fears");
    expect(formula).toBe("1d12");
    for (const { description } of results) expect(description).toMatch(/^Present/);
  });
});

describe("the adventure", () => {
  const [{ actors, scenes, journal, items, folders }] = inPack("adventures");
  const [{ tokens, walls, lights, notes, grid }] = scenes;
  const feet = (a, b) => (Math.hypot(a.x - b.x, a.y - b.y) / grid.size) * grid.distance;

  test("starts the Agent and the Archivist in the light, in range of one guard in a vest", () => {
    const players = ofType(actors, "character").slice(0, 2);
    expect(players.map(({ items }) => ofType(items, "role")[0].name)).toEqual(["Agent", "Archivist"]);
    const [guard, ...others] = tokens.filter(({ disposition, hidden }) => disposition === -1 && !hidden);
    expect(others).toEqual([]);
    const worn = actors.find(({ _id }) => _id === guard.actorId).items.filter(({ system }) => system.equipped);
    expect(worn.map(({ system }) => system.key)).toContain("tactical-vest");
    for (const { _id } of players) {
      const token = tokens.find(({ actorId }) => actorId === _id);
      expect(feet(token, guard)).toBeGreaterThanOrEqual(15);
      expect(feet(token, guard)).toBeLessThanOrEqual(25);
      expect(lights.some((light) => feet(light, token) < light.config.bright)).toBe(true);
    }
  });

  test("overwrites nothing of the first edition, whose pictures and links still lead somewhere", () => {
    const ids = [actors, scenes, journal, items, folders].flat().map(({ _id }) => _id);
    expect(ids.filter((id) => released.ids.includes(id))).toEqual([]);
    expect(released.images.filter((path) => !existsSync(`dist/${path}`))).toEqual([]);
    const pagesOf = (entry) => entry.document.pages?.map(({ _id }) => `${uuidOf(entry)}.JournalEntryPage.${_id}`) ?? [];
    const packed = entries.flatMap((entry) => [uuidOf(entry), ...pagesOf(entry)]);
    expect(released.links.filter((uuid) => !packed.includes(uuid))).toEqual([]);
  });

  test("has a pin for each room and each terminal, and a journal for each handout", () => {
    const pages = journal.flatMap((entry) => entry.pages);
    const pinned = pages.filter(({ name, type }) => type === "terminal" || /^\d\. /.test(name));
    expect(new Set(notes.map(({ pageId }) => pageId))).toEqual(new Set(pinned.map(({ _id }) => _id)));
    const handouts = journal.filter(({ name }) => name.startsWith("Handout"));
    expect(handouts.map((entry) => entry.pages.length)).toEqual([1, 1, 1, 1]);
  });

  test("has no gap in its walls: every end meets another wall", () => {
    const between = (value, a, b) => value >= Math.min(a, b) && value <= Math.max(a, b);
    const touches = ([x, y], { c }) => between(x, c[0], c[2]) && between(y, c[1], c[3]);
    const loose = walls.flatMap((wall) =>
      [wall.c.slice(0, 2), wall.c.slice(2)].filter(
        (end) => !walls.some((other) => other !== wall && touches(end, other)),
      ),
    );
    expect(loose).toEqual([]);
  });
});

describe("the rules", () => {
  const files = readdirSync("docs/rules");
  const [{ pages }] = inPack("rules");

  test("are one journal page for each file, the contents first, with links to the packs", () => {
    expect(pages).toHaveLength(files.length);
    expect(pages.slice(0, 2).map(({ name }) => name)).toEqual(["The rules of Terminals", "Characters"]);
    const revolver = uuidOf(entries.find(({ key }) => key === "revolver"));
    expect(pages.find(({ name }) => name === "Equipment").text.content).toContain(`@UUID[${revolver}]{Revolver}`);
  });

  test("have no stale table (npm run tables rewrites them)", async () => {
    expect((await stalePages("docs/rules", library)).map(({ file }) => file)).toEqual([]);
  });

  test("say how to change each house ruling", () => {
    const rulings = files.flatMap(
      (file) => readFileSync(`docs/rules/${file}`, "utf8").match(/^> \*\*House ruling.*(\n>.*)*/gm) ?? [],
    );
    expect(rulings.length).toBeGreaterThan(20);
    expect(rulings.filter((ruling) => !ruling.includes("To change it"))).toEqual([]);
  });
});
