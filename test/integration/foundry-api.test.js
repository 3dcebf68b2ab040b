import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Handlebars from "handlebars";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../cli/paths.ts";
import { filesIn } from "../../scripts/build/files.ts";
import manifest from "../../system.json" with { type: "json" };
import { foundryNames } from "../support/foundry-names.js";

const COMPILING_MS = 180_000;

const read = (path) => readFileSync(path, "utf8");
const textsIn = (folder) => filesIn(packagePath(folder)).map(read);
const page = read(packagePath("docs/foundry-api.md"));

/** The names in the code spans of the page's tables, from one heading to another. */
function listed(from, to) {
  const rows = page.slice(page.indexOf(from), page.indexOf(to)).match(/^\|.*/gm);
  return new Set(
    rows.flatMap((row) => row.match(/`[^`]+`/g) ?? []).flatMap((span) => [span.slice(1, -1), ...span.match(/[\w-]+/g)]),
  );
}
const unlisted = (names, known) => [...new Set(names)].filter((name) => !known.has(name));
const members = listed("### Where v13 and v14 differ", "### Markup");
const markup = listed("### Markup", "### Manifest");

function helpersIn(node) {
  if (typeof node !== "object" || node === null) return [];
  const isCall = node.path && node.params && (node.program || node.params.length > 0 || node.hash);
  return [...(isCall ? [node.path.original] : []), ...Object.values(node).flatMap(helpersIn)];
}

test("every member and hook that the system uses is on the page", { timeout: COMPILING_MS }, () => {
  const used = foundryNames();
  expect([...used.keys()]).toEqual(expect.arrayContaining(["activeGM", "combatTurnChange", "applyMode"]));
  expect(unlisted(used.keys(), members).map((name) => `${name} in ${used.get(name)}`)).toEqual([]);
});

test("a new member is noticed however it is reached, and a name of our own is not", { timeout: COMPILING_MS }, () => {
  const root = mkdtempSync(join(tmpdir(), "terminals-names-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "src"));
  symlinkSync(packagePath("node_modules"), join(root, "node_modules"), "junction");
  writeFileSync(join(root, "tsconfig.json"), read(packagePath("tsconfig.json")));
  writeFileSync(
    join(root, "src/sample.ts"),
    `export const read = (combat?: Combat) => combat?.nextRound();
    export const destructured = ({ itemTypes }: Actor) => itemTypes;
    export class Overriding extends Item { override getRollData() { return {}; } }
    for (const hook of ["pauseGame", "hoverToken"] as const) Hooks.on(hook, () => {});
    export const ours = (own: { previousRound: string }) => own.previousRound.trim();`,
  );
  const found = unlisted(foundryNames(root).keys(), members);
  expect(new Set(found)).toEqual(new Set(["getRollData", "hoverToken", "itemTypes", "nextRound", "pauseGame"]));
});

test("so is every helper in the templates", () => {
  const helpers = textsIn("templates").flatMap((text) => helpersIn(Handlebars.parse(text)));
  expect(helpers).toEqual(expect.arrayContaining(["localize", "each", "eq"]));
  expect(unlisted(helpers, markup)).toEqual([]);
});

test("and every CSS variable that the system reads and does not set", () => {
  const all = ["styles", "templates", "src"].flatMap(textsIn).join("\n");
  const namesBy = (pattern) => Array.from(all.matchAll(pattern), ([, name]) => name);
  const [wanted, ours] = [namesBy(/var\((--[\w-]+)/g), namesBy(/(--[\w-]+)["']?[:,](?<!var\([\w-]+,)/g)];
  expect(wanted).toContain("--tm-ink");
  expect(unlisted(wanted, new Set([...ours, ...markup]))).toEqual([]);
});

test("and every key of the manifest", () => {
  expect(unlisted(Object.keys(manifest), listed("### Manifest", "## When something is missing"))).toEqual([]);
});
