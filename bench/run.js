// `npm run bench [-- NAME…]`. Each bench/NAME.bench.js default-exports `async () => [{ measure, result, target, met }]`.
// The few rows that a user feels directly also have `felt: true`, and are printed first.
import { execFileSync, fork } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus, loadavg, totalmem, type } from "node:os";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";

const SUFFIX = ".bench.js";
const TSX = ["--import", "tsx"];
const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

function chosenNames(typed) {
  const files = readdirSync(pathOf(".")).filter((file) => file.endsWith(SUFFIX));
  const known = files.map((file) => basename(file, SUFFIX)).sort();
  const names = typed.map((name) => basename(name).replace(/(\.bench)?(\.js)?$/, ""));
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return names.length > 0 ? names : known;
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(", ")}.`);
  return process.exit(2);
}

/** Each runs in a process of its own, so that none warms up or litters the next. One that crashes is a miss. */
function rowsOf(name) {
  console.error(`Running ${name}…`);
  return new Promise((resolve) => {
    let rows = [{ measure: name, result: "failed to run", target: "", met: false }];
    fork(pathOf("measure.js"), [name + SUFFIX], { execArgv: TSX, stdio: ["ignore", 2, 2, "ipc"] })
      .on("message", (measured) => (rows = measured))
      .on("close", () => resolve(rows));
  });
}

function markdownOf(rows) {
  const lines = [
    ["Measure", "Result", "Target", "Met"],
    ...rows.map(({ measure, result, target, met }) => [measure, result, target, met ? "yes" : "**MISS**"]),
  ].map((cells) => cells.map((cell) => cell.replaceAll("|", "\\|")));
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const rule = widths.map((width) => "-".repeat(width));
  return lines
    .toSpliced(1, 0, rule)
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
    .join("\n");
}

function sectionsOf(rows) {
  const sections = [
    ["What a user feels", rows.filter(({ felt }) => felt)],
    ["The rest", rows.filter(({ felt }) => !felt)],
  ];
  return sections.filter(([, some]) => some.length > 0).map(([title, some]) => `## ${title}\n\n${markdownOf(some)}`);
}

function hardware() {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  const load = `load average ${loadavg()[0].toFixed(1)}`;
  return `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${memory}, ${type()}, Node ${process.versions.node}, ${load}.`;
}

const names = chosenNames(process.argv.slice(2));
process.chdir(pathOf(".."));
console.error("Building…");
execFileSync(process.execPath, [...TSX, "scripts/build.ts"], { stdio: ["ignore", 2, 2] });
const rows = [];
for (const name of names) rows.push(...(await rowsOf(name)));
console.log(`\n${[...sectionsOf(rows), hardware()].join("\n\n")}`);
if (rows.some(({ met }) => !met)) process.exitCode = 1;
