import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { filesIn } from "../../../scripts/build/files.ts";
import { expectRefusal, terminals } from "../../support/cli.js";

const OURS = '{"id": "terminals"}';
const TARGET = "foundry/Data/systems/terminals";
let home;

const at = (path) => join(home, path);
const listing = (folder) => filesIn(folder).map((file) => relative(folder, file));
const install = (...args) =>
  terminals(["install", ...args], { HOME: home, USERPROFILE: home, LOCALAPPDATA: home, XDG_DATA_HOME: "" });
const installHere = (...args) => install("--data-path", at("foundry"), ...args);

function write(path, text = "") {
  fs.mkdirSync(dirname(at(path)), { recursive: true });
  fs.writeFileSync(at(path), text);
}

beforeEach(() => {
  home = fs.mkdtempSync(join(tmpdir(), "terminals-install-"));
  write("foundry/Data/systems/other/system.json");
});
afterEach(() => fs.rmSync(home, { recursive: true }));

test("replaces an earlier copy with the whole build, and touches nothing else", () => {
  write(`${TARGET}/system.json`, OURS);
  write(`${TARGET}/old.js`);
  expect(installHere().stdout).toContain(at(TARGET));
  expect(listing(at(TARGET))).toEqual(listing("dist"));
  expect(fs.readdirSync(at("foundry/Data/systems")).sort()).toEqual(["other", "terminals"]);
});

test("--link links all but the packs and the manifest, and a later install leaves the build whole", () => {
  const before = listing("dist");
  expect(installHere("--link").status).toBe(0);
  expect(fs.readlinkSync(at(`${TARGET}/terminals.js`))).toBe(resolve("dist/terminals.js"));
  expect(fs.lstatSync(at(`${TARGET}/packs`)).isDirectory()).toBe(true);
  expect(installHere().status).toBe(0);
  expect(fs.lstatSync(at(`${TARGET}/terminals.js`)).isFile()).toBe(true);
  expect(listing("dist")).toEqual(before);
});

test("removes an earlier link without following it", () => {
  write("work/system.json", OURS);
  write("work/notes.txt");
  fs.symlinkSync(at("work"), at(TARGET), "junction");
  expect(installHere().status).toBe(0);
  expect(fs.lstatSync(at(TARGET)).isDirectory()).toBe(true);
  expect(listing(at("work"))).toEqual(["notes.txt", "system.json"]);
});

test("replaces a dead link", () => {
  fs.symlinkSync(at("gone"), at(TARGET), "junction");
  expect(installHere().status).toBe(0);
  expect(fs.existsSync(at("gone"))).toBe(false);
});

test.each([
  ["another system", { "system.json": '{"id": "other"}' }, /not a copy of Terminals/],
  ["someone's files", { "map.png": "" }, /not a copy of Terminals/],
  ["a checkout", { ".git/HEAD": "", "system.json": OURS }, /holds source code/],
])("leaves %s alone", (_, files, message) => {
  for (const [name, text] of Object.entries(files)) write(`${TARGET}/${name}`, text);
  const before = listing(home);
  expectRefusal(installHere(), message);
  expect(listing(home)).toEqual(before);
});

test.each(["foundry/Data", "foundry/Data/systems/"])("understands ~/%s", (path) => {
  expect(install("--data-path", `~/${path}`).stdout).toContain(at(TARGET));
});

test.each([
  ["~/nowhere", /does not exist/],
  ["~/foundry/Data/systems/other/system.json", /is a file/],
  ["~", /has no Data folder/],
  ["", /is empty/],
])('refuses the path "%s"', (path, message) => {
  expectRefusal(install("--data-path", path), message);
  expect(fs.readdirSync(home)).toEqual(["foundry"]);
});

test("finds the usual folder, and follows its options to a moved one", () => {
  const parent = { win32: "", darwin: "Library/Application Support" }[process.platform] ?? ".local/share";
  const usual = join(parent, "FoundryVTT");
  write(join(usual, "Data/worlds/README.txt"));
  expect(install().stdout).toContain(at(join(usual, "Data/systems/terminals")));
  write(join(usual, "Config/options.json"), JSON.stringify({ dataPath: at("foundry") }));
  expect(install().stdout).toContain(at(TARGET));
});
