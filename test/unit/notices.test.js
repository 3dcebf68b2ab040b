import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { filesIn } from "../../scripts/build/files.ts";
import { readLanguage } from "../../scripts/build/languages.ts";

// A browser test can cause only some of the notices, so the source is read for the rest.

const source = filesIn("src")
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");
const found = (pattern) => [...source.matchAll(pattern)].map(([, match]) => match);

test("every refusal has its words in the language file", () => {
  const keys = found(/new Refusal\(\s*"([\w.]+)"/g);
  const wordsOf = (key) =>
    key.split(".").reduce((branch, name) => branch?.[name], readLanguage("en").TERMINALS.Refusal);
  expect(keys.length).toBeGreaterThan(50);
  expect(keys.filter((key) => typeof wordsOf(key) !== "string")).toEqual([]);
});

test("every notice is translated, and the only words passed on are a refusal's", () => {
  const texts = found(
    /ui\.notifications(?:\.(?:info|warn|error|success|notify)|\[\w+])\(\s*(?:[\w.]*escapeHTML\(\s*)?(\w+\(?|.)/g,
  );
  expect(texts.length).toBeGreaterThan(5);
  expect(texts.filter((start) => start !== "t(")).toEqual(["text"]);
});
