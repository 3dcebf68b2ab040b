import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { filesIn } from "../../scripts/build/files.ts";

const ENTRY = join("dist", "terminals.js");
const scripts = filesIn("dist").filter((file) => file.endsWith(".js"));

function importsOf(file, pattern) {
  return [...readFileSync(file, "utf8").matchAll(pattern)].map(([, path]) => join(dirname(file), path));
}
const staticImports = (file) => importsOf(file, /\b(?:from|import)"(\.[^"]+\.js)"/g);
const allImports = (file) => importsOf(file, /["`](\.[^"`]+\.js)["`]/g);

test("the entry and one more file load at start", () => {
  const loaded = new Set([ENTRY]);
  for (const file of loaded) for (const imported of staticImports(file)) loaded.add(imported);
  expect([...loaded]).toHaveLength(2);
});

test("no chunk imports the entry, which would run twice if Foundry loaded it with a version query", () => {
  const imported = scripts.flatMap(allImports);
  expect(scripts).toEqual(expect.arrayContaining(imported));
  expect(imported.length).toBeGreaterThan(1);
  expect(imported).not.toContain(ENTRY);
});

test("the classes that Foundry names its hooks and sheets after keep their names", () => {
  const code = scripts.map((file) => readFileSync(file, "utf8")).join();
  const meetFoundry = filesIn("src").filter((file) => !file.startsWith(join("src", "rules")));
  const sources = meetFoundry.map((file) => readFileSync(file, "utf8"));
  const names = sources.flatMap((source) => [...source.matchAll(/\bclass (\w+) extends/g)].map(([, name]) => name));
  expect(names).toContain("CreatureSheet");
  const isKept = (name) => new RegExp(`\\b${name}=class\\b|\\bclass ${name} `).test(code);
  expect(names.filter((name) => !isKept(name))).toEqual([]);
});

const sourcesWith = (pattern) => filesIn("src").filter((file) => pattern.test(readFileSync(file, "utf8")));

test("every action and kind of card is defined at start, since any seat may be sent one", () => {
  const [core] = staticImports(ENTRY);
  const { sources } = JSON.parse(readFileSync(`${core}.map`, "utf8"));
  const defining = sourcesWith(/\bdefine(Action|Card)\(/);
  expect(defining).toContain(join("src", "actions", "terminal", "operate.ts"));
  expect(sources.map((source) => join(dirname(core), source))).toEqual(expect.arrayContaining(defining));
});

test("at most 10 imports are made at run time", () => {
  const calls = filesIn("src").flatMap((file) => readFileSync(file, "utf8").match(/(?<!\.)\bimport\("/g) ?? []);
  expect(calls.length).toBeGreaterThan(0);
  expect(calls.length).toBeLessThanOrEqual(10);
});
