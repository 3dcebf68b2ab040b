import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { checkedEntries } from "../../../scripts/build/packs.ts";
import { Library } from "../../../scripts/build/packs/library.ts";
import { stalePages } from "../../../scripts/build/packs/manual.ts";

const KNIFE = "equipment/melee-weapons/knife.yaml";
const GUARD = "enemies/test.yaml";
let folder;

const build = () => checkedEntries(new Library(folder), "dist");
const built = (key) => build().find((entry) => entry.key === key).document;

function write(file, text) {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), text);
}

function edit(file, from, to) {
  const text = readFileSync(join(folder, file), "utf8");
  expect(text).toMatch(from);
  write(file, text.replace(from, to));
}

function writeSource(file, collection, fields) {
  const _id = `test${collection}`.padEnd(16, "0");
  const img = collection === "journal" ? undefined : "systems/terminals/assets/icons/frog.svg";
  write(file, JSON.stringify({ _id, _key: `!${collection}!${_id}`, name: "Test", img, ...fields }));
}

function writePage(markdown) {
  writeSource("rules/test.yaml", "journal", { pages: "pages" });
  write("rules/pages/page.md", `# Page\n\n${markdown}\n`);
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "terminals-sources-"));
  cpSync("packs/equipment", join(folder, "equipment"), { recursive: true });
});
afterEach(() => rmSync(folder, { recursive: true }));

describe("the pack build refuses, naming the file,", () => {
  test.each([
    ["a short id", /^_id: .*/, "_id: knife", /not 16 letters/],
    ["a missing _key", /^_key: .*\n/m, "", /_key is missing/],
    ["a _key of another id", "!items!knife", "!items!spoon", /is not "!<collection>!knife/],
    ["a document of another kind", "!items!", "!actors!", /holds only Item/],
    ["a key that is not the file's name", "key: knife", "key: dagger", /system.key must be "knife"/],
    ["an unknown type", "type: melee", "type: sword", /sword is not a valid choice/],
    ["a value that the model rejects", "damage: 2-5", "damage: lots", /system.damage: is not damage/],
    ["a misspelt field", "size:", "szie:", /system.szie is not a field/],
    ["a number that would be clamped", "size: light", "reach: -5", /system.reach would change from -5 to 0/],
    ["a missing image", "bowie-knife.svg", "nothing.svg", /image ".*nothing.svg" is missing/],
    ["no image", /^img: .*\n/m, "", /has no image/],
    ["a missing folder", /^folder: .*/m, "folder: nowhere000000000", /Folder.nowhere000000000" leads nowhere/],
    ["a dead link", "<p>", "<p>@UUID[Compendium.terminals.equipment.Item.nothing000000000]", /leads nowhere/],
    ["broken YAML", "name: Knife", "name: [Knife", /Flow sequence/],
  ])("%s", (_, from, to, message) => {
    edit(KNIFE, from, to);
    expect(build).toThrow(message);
    expect(build).toThrow("knife.yaml");
  });

  test("an id that is used twice", () => {
    edit(KNIFE, /knife00000000000/g, "spear00000000000");
    expect(build).toThrow(/spear.yaml: the _id .* is also that of .*knife.yaml/);
  });

  test("a file that the CLI would skip", () => {
    write("equipment/knife.json", "{}");
    expect(build).toThrow(/knife.json: .* must end in .yaml/);
  });

  test("an actor with an unknown item, or a bad override", () => {
    writeSource(GUARD, "actors", { type: "npc", items: ["lightsaber"] });
    expect(build).toThrow(/test.yaml: no Item has the key "lightsaber"/);
    writeSource(GUARD, "actors", { type: "npc", items: [{ key: "riot-vest", system: { worn: true } }] });
    expect(build).toThrow(/test.yaml: items.0.system.worn is not a field/);
  });

  test("a table result that leads nowhere", () => {
    const results = [{ name: "Gone", documentUuid: "Compendium.terminals.equipment.Item.nothing000000000" }];
    writeSource("tables/test.yaml", "tables", { results });
    expect(build).toThrow(/test.yaml: the link to .*nothing000000000" leads nowhere/);
  });

  test("a page with a dead link, or an unknown table", () => {
    writePage("[gone](gone.md)");
    expect(build).toThrow(/page.md: the link to "gone.md" leads nowhere/);
    writePage("<!-- table:spoons -->\n<!-- /table -->");
    expect(build).toThrow(/page.md: there is no table "spoons"/);
  });
});

test("a statistic that is changed once changes wherever it is used", () => {
  edit("equipment/ammunition/pistol-magazine.yaml", "max: 12", "max: 10");
  const items = ["pistol", { key: "pistol-magazine", count: 2, system: { rounds: { value: 3 } } }];
  writeSource(GUARD, "actors", { type: "npc", items });
  const [pistol, ...magazines] = built("test").items;
  expect(pistol.system.loaded).toEqual({ value: 10, max: 10 });
  expect(magazines.map(({ system }) => system.rounds)).toEqual(Array(2).fill({ value: 3, max: 10 }));
  expect(magazines[0]._id).not.toBe(magazines[1]._id);
  expect(pistol._stats.coreVersion).toBe("13.347");
});

test("Markdown links become links to documents and settings", () => {
  const settings = relative(join(folder, "rules/pages"), "src/settings.ts");
  writePage(`[a blade](../../${KNIFE}), [Count a shot's squares](${settings}#counting)`);
  expect(built("test").pages[0].text.content.trim()).toBe(
    "<p>@UUID[Compendium.terminals.equipment.Item.knife00000000000]{a blade}, [[/setting counting]]</p>",
  );
  writePage(`[Luck](${settings}#luck)`);
  expect(build).toThrow("TERMINALS.Settings.luck.name");
});

test("a page goes stale when a statistic in its table changes", async () => {
  writePage("<!-- table:melee -->\n<!-- /table -->");
  const stale = () => stalePages(join(folder, "rules"), new Library(folder));
  const [{ file, text }] = await stale();
  writeFileSync(file, text);
  expect(await stale()).toEqual([]);
  edit(KNIFE, "damage: 2-5", "damage: 2-9");
  expect((await stale())[0].text).toContain("2–9");
});

describe("a terminal in a journal", () => {
  function writeTerminal(switches) {
    const command = { name: "Purge", switches, power: "bandage", at: [1.5, 2] };
    const files = [{ name: "Rota", kind: "log", access: "gamma", text: "Six **staff**." }];
    writeSource("adventures/machines.yaml", "journal", {
      terminals: { desk: { name: "Desk", scene: "floor", breakIn: 9, files, commands: [command] } },
    });
    writeSource("adventures/floor.yaml", "scenes", {
      img: undefined,
      grid: { size: 80 },
      doors: [{ path: [0, 0, 0, 1] }, { key: "cell", path: [1, 1, 1, 2], state: "locked" }],
      lights: [{ key: "lamp", at: [2, 2], hidden: true, dim: 10 }],
      notes: [{ at: [3, 3], journal: "machines", page: "desk" }],
    });
    writeSource("adventures/night.yaml", "adventures", { scenes: ["floor"], journal: ["machines"] });
  }

  test("is wired to doors and lights by their keys, and is opened by a note", () => {
    writeTerminal([
      { door: "cell", to: "unlock" },
      { light: "lamp", to: "on" },
    ]);
    const { scenes, journal } = built("night");
    const [[scene], [page]] = [scenes, journal[0].pages];
    expect(page).toMatchObject({ type: "terminal", ownership: { default: 2 }, system: { breakIn: 9 } });
    expect(page.system.files[0].text).toBe("<p>Six <strong>staff</strong>.</p>");
    expect(page.system.commands[0]).toMatchObject({
      switches: [
        { uuid: `Scene.${scene._id}.Wall.${scene.walls[1]._id}`, to: "unlock" },
        { uuid: `Scene.${scene._id}.AmbientLight.${scene.lights[0]._id}`, to: "on" },
      ],
      power: expect.stringMatching(/^Compendium.terminals.equipment.Item.bandage/),
      spot: { scene: scene._id, x: 120, y: 160 },
    });
    expect(scene.notes[0]).toMatchObject({ entryId: journal[0]._id, pageId: page._id });
  });

  test.each([
    [{ door: "lamp", to: "open" }, /none of the doors in .*floor.yaml has the key "lamp"/],
    [{ light: "lamp", to: "open" }, /"lamp" needs one of these as `to`: on, off, toggle/],
  ])("is refused with the switch %j", (wrong, message) => {
    writeTerminal([wrong]);
    expect(build).toThrow(message);
  });
});
