import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { afterAll, expect, test } from "vitest";
import { Store } from "../../../table/server/store.ts";

const root = fs.mkdtempSync(join(tmpdir(), "terminals-store-"));
afterAll(() => fs.rmSync(root, { recursive: true }));

const emptyFolder = () => fs.mkdtempSync(join(root, "world-"));
const filesOf = (folder) => fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), "hex")]);
const fileLike = (folder, pattern) =>
  join(
    folder,
    fs.readdirSync(folder).find((name) => pattern.test(name)),
  );

/** Ada is in a table file, since opening a world again moves its log into one. Ben and Cy are in the log. */
async function playedWorld() {
  const folder = emptyFolder();
  for (const session of [["Ada"], ["Ben", "Cy"]]) {
    const store = await Store.open(folder);
    for (const id of session) await store.commit([{ name: "Actor", id, source: { _id: id } }]);
    await store.close();
  }
  return folder;
}

async function actorsIn(folder) {
  const store = await Store.open(folder);
  await store.close();
  return store.world().Actor.map(({ _id }) => _id);
}

async function otherDatabase() {
  const database = new ClassicLevel(emptyFolder());
  await database.put("!items!pistol", '{"name":"Pistol"}');
  await database.close();
  return database.location;
}

const remove = (pattern) => (folder) => fs.rmSync(fileLike(folder, pattern));
const leave = (name) => (folder) => fs.writeFileSync(join(folder, name), "Dear diary,\n");
function scribble(folder) {
  const log = fileLike(folder, /\.log$/);
  fs.writeFileSync(log, fs.readFileSync(log).fill(7, 30, 34));
}

test.each([
  ["a world without CURRENT", playedWorld, remove(/CURRENT/), "CURRENT is missing"],
  ["a world without its manifest", playedWorld, remove(/MANIFEST/), "damaged"],
  ["a world without a table file", playedWorld, remove(/\.ldb$/), "damaged"],
  ["a world without its log", playedWorld, remove(/\.log$/), ".log file is missing"],
  ["a world whose log is spoiled", playedWorld, scribble, "cannot be read"],
  ["someone's own folder", emptyFolder, leave("2024.log"), '"2024.log"'],
  ["a world with someone's file that is named like a log", playedWorld, leave("20240131.log"), '"20240131.log"'],
  ["another program's database", otherDatabase, () => {}, "another program's"],
])("%s is refused in one line, and left as it was", async (_, make, change, reason) => {
  const folder = await make();
  change(folder);
  const before = filesOf(folder);
  const { message } = await Store.open(folder).catch((error) => error);
  expect(message).toContain(reason);
  expect(message).toMatch(/^Cannot open the world in .+ --data\.$/);
  expect(filesOf(folder)).toEqual(before);
});

test("a whole world opens, even after a file manager has looked at it", async () => {
  const folder = await playedWorld();
  leave(".DS_Store")(folder);
  expect(await actorsIn(folder)).toEqual(["Ada", "Ben", "Cy"]);
});

test("a log that is cut short loses only the writes after the cut", async () => {
  const folder = await playedWorld();
  const log = fileLike(folder, /\.log$/);
  fs.truncateSync(log, fs.statSync(log).size - 5);
  expect(await actorsIn(folder)).toEqual(["Ada", "Ben"]);
});

test.skipIf(process.platform === "win32")("a read-only world is called that", { timeout: 60_000 }, async () => {
  const folder = await playedWorld();
  for (const path of [root, folder]) fs.chmodSync(path, 0o755);
  fs.chmodSync(join(folder, "LOCK"), 0o444);
  // Nothing is read-only to root, so the child gives that up.
  const script = `import { Store } from "./table/server/store.ts";
    if (process.getuid() === 0) process.setuid(65534);
    await Store.open(${JSON.stringify(folder)}).catch(({ message }) => console.log(message));`;
  const said = execFileSync(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", script]);
  expect(String(said)).toContain("it is read-only");
});
