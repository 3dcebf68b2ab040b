import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../cli/paths.ts";

const REFUSED = {
  "src/rules/a.ts": "src/settings.ts",
  "src/rules/forecast/a.ts": "src/i18n.ts",
  "src/rules/powers/outcomes/a.ts": "src/percent.ts",
  "src/new-folder/a.ts": "src/data/b.ts",
  "src/integrations/a.ts": "src/canvas/b.ts",
  "src/actions/items/a.ts": "src/integrations/b.ts",
  "src/self-test/a.ts": "src/modes/tunnel/b.ts",
  "src/data/a.ts": "src/documents/b.ts",
  "src/documents/a.ts": "src/writer/b.ts",
  "src/writer/a.ts": "src/actions/b.ts",
  "src/actions/a.ts": "src/api.ts",
  "src/actions/attack/a.ts": "src/canvas/b.ts",
  "src/apps/a.ts": "src/modes/tunnel/b.ts",
  "src/apps/chat/a.ts": "src/api.ts",
  "src/canvas/a.ts": "src/apps/b.ts",
  "src/settings.ts": "src/data/b.ts",
  "src/terminals.ts": "table/b.ts",
  "src/modes/tunnel/a.ts": "src/modes/terror-town/b.ts",
  "src/modes/tunnel/rules/a.ts": "src/modes/tunnel/model.ts",
  "table/a.ts": "src/rules/b.ts",
};
const ALLOWED = {
  "src/apps/c.ts": "src/actions/b.ts",
  "src/rules/powers/outcomes/c.ts": "src/rules/b.ts",
  "src/canvas/c.ts": "src/integrations/b.ts",
  "src/data/c.ts": "src/settings.ts",
  "src/compat.ts": "src/rules/b.ts",
  "src/modes/tunnel/c.ts": "src/apps/b.ts",
  "src/modes/tunnel/rules/c.ts": "src/rules/b.ts",
};

/** The files that break a rule, among some that each import one other. */
function breaking(rule, imports, keyword = "import") {
  const root = mkdtempSync(join(tmpdir(), "terminals-layers-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync(packagePath(".oxlintrc.json"), join(root, ".oxlintrc.json"));
  for (const [file, target] of Object.entries(imports)) {
    const path = posix.relative(posix.dirname(file), target).replace(/^(?!\.)/, "./");
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), `${keyword} { B as A } from "${path}";\nexport class B implements A {}\n`);
  }
  const oxlint = packagePath("node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [oxlint, "--format", "json"], { cwd: root, encoding: "utf8" });
  const refused = JSON.parse(stdout).diagnostics.filter(({ code }) => code.includes(rule));
  return refused.map(({ filename }) => filename.replaceAll("\\", "/")).sort();
}

test("the linter refuses each import that goes the wrong way, and no other", { timeout: 60_000 }, () => {
  expect(breaking("no-restricted-imports", { ...REFUSED, ...ALLOWED })).toEqual(Object.keys(REFUSED).sort());
});

test.each([
  ["src/rules/combat", "import"],
  ["src/new-folder", "import"],
  ["src/apps", "import type"],
  ["table/client", "import"],
])("the linter refuses a cycle in %s by %s", { timeout: 60_000 }, (folder, keyword) => {
  const [a, b, outside] = ["a", "b", "c"].map((name) => `${folder}/${name}.ts`);
  expect(breaking("no-cycle", { [a]: b, [b]: a, [outside]: a }, keyword)).toEqual([a, b]);
});
