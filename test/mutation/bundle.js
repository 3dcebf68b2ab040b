import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const FOLDER = "test/unit/rules";
const [ENTRY, BUNDLE] = ["rules-tests.js", "rules-tests.bundle.js"];
const STAND_INS = { vitest: import.meta.resolve("./vitest.js"), yaml: import.meta.resolve("./yaml.js") };
const IMPORT = /^import .*;$/gm;
/** Stryker goes on counting coverage after it has any use for it, which is most of the time that a test takes. */
const COUNTER = /function cover\S*\(\) \{/g;

async function write() {
  const { rolldown } = await import("rolldown");
  const files = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".test.js"));
  const loaders = files.map((file) => JSON.stringify(`./${FOLDER}/${file}`)).map((at) => `${at}: () => import(${at})`);
  writeFileSync(ENTRY, `globalThis.testFiles = { ${loaders.join(", ")} };`);
  const build = await rolldown({ input: ENTRY, external: /^[@\w](?!:)/, treeshake: false, logLevel: "silent" });
  const { output } = await build.generate({ codeSplitting: false, paths: STAND_INS });
  const code = output[0].code.replace(COUNTER, "$& if (ns.uncounted) return;");
  const [imports, rest] = [code.match(IMPORT), code.replace(IMPORT, "")];
  writeFileSync(BUNDLE, `${imports.join("\n")}\nexport default async () => {${rest}\nreturn testFiles; };`);
}

/** A function that gives a loader for each test file. Every call makes the project's modules anew, but no library. */
export async function bundledTests() {
  if (!existsSync(BUNDLE)) await write();
  return (await import(pathToFileURL(resolve(BUNDLE)))).default;
}
