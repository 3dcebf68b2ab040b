import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const read = (path) => readFileSync(path, "utf8");
const inDocs = readdirSync("docs", { recursive: true }).map((path) => join("docs", path));
const pages = ["README.md", ...inDocs.filter((path) => path.endsWith(".md"))];

const links = pages.flatMap((page) =>
  [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  })),
);

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
const anchorsIn = (page) => [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));

test("every link leads to a file, and to a heading that it has", () => {
  const isDead = ({ target, anchor }) =>
    !existsSync(target) || (anchor && target.endsWith(".md") && !anchorsIn(target).includes(anchor));
  expect(links.length).toBeGreaterThan(pages.length);
  expect(links.filter(isDead)).toEqual([]);
});

test("every page and picture is linked", () => {
  const linked = new Set(links.map(({ target }) => target));
  expect(inDocs.filter((path) => /\.(md|webp)$/.test(path) && !linked.has(path))).toEqual([]);
});

test("every benchmark has its method", () => {
  const names = readdirSync("bench").flatMap((file) => /^(.*)\.bench\.js$/.exec(file)?.[1] ?? []);
  const described = [...read("docs/benchmarks.md").matchAll(/^\| `([\w-]+)` +\|/gm)].map(([, name]) => name);
  expect(described.toSorted()).toEqual(names.toSorted());
});
