import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WebSocket } from "ws";
import { SEATS } from "../../../table/common/protocol.ts";
import { startTable } from "../../../table/server/index.ts";

const folder = mkdtempSync(join(tmpdir(), "terminals-server-"));
const options = (name, port) => ({ system: folder, client: folder, data: join(folder, name), port });
const id = (name) => name.padEnd(16, "0");
let table, gm, player;

async function sit(url, seat) {
  const socket = new WebSocket(`${url.replace("http", "ws")}seat/${seat}`).on("error", () => {});
  const inbox = on(socket, "message");
  const next = async (test) => {
    for (;;) {
      const message = JSON.parse((await inbox.next()).value[0]);
      if (test(message)) return message;
    }
  };
  const { world } = await next(({ kind }) => kind === "welcome");
  const write = (action, documentName, entries, parentUuid = null) => {
    const operation = { action, documentName, entries, parentUuid, options: {} };
    socket.send(JSON.stringify({ kind: "write", request: 1, operation }));
    return next(({ request }) => request);
  };
  return { world, write };
}

beforeAll(async () => {
  writeFileSync(join(folder, "system.json"), JSON.stringify({ id: "test" }));
  table = await startTable(options("shared"));
  [gm, player] = [await sit(table.url, "gm"), await sit(table.url, "player1")];
  await gm.write("create", "Actor", [
    { _id: id("hero"), ownership: { [SEATS.player1._id]: 3 } },
    { _id: id("guard"), ownership: { default: 2 } },
  ]);
  await gm.write("create", "Combat", [{ _id: id("fight") }]);
  await gm.write("create", "ChatMessage", [{ _id: id("card") }]);
});
afterAll(async () => {
  await table.close();
  rmSync(folder, { recursive: true });
});

test.each([
  ["outcome", "update", "Actor", { _id: id("hero"), name: "Ada" }],
  ["outcome", "create", "Item", { _id: id("gun") }, `Actor.${id("hero")}`],
  ["outcome", "update", "Combat", { _id: id("fight"), turn: 1 }],
  ["refusal", "update", "Actor", { _id: id("guard"), name: "Ada" }],
  ["refusal", "update", "Actor", { _id: id("hero"), ownership: { default: 3 } }],
  ["refusal", "create", "Actor", { _id: id("twin") }],
  ["refusal", "create", "Item", { _id: id("gun") }, `Actor.${id("guard")}`],
  ["refusal", "update", "Combat", { _id: id("fight"), turn: 2, flags: {} }],
  ["refusal", "update", "ChatMessage", { _id: id("card"), content: "" }],
  ["refusal", "create", "Setting", { _id: id("rule"), user: null }],
  ["refusal", "update", "User", { _id: SEATS.player1._id, role: 4 }],
])("a player gets an %s for: %s %s %o", async (kind, action, name, entry, parent) => {
  expect((await player.write(action, name, [entry], parent)).kind).toBe(kind);
});

test("a message's author is its sender, for good", async () => {
  const { outcome } = await player.write("create", "ChatMessage", [{ _id: id("note"), author: SEATS.gm._id }]);
  expect(outcome.results[0].author).toBe(SEATS.player1._id);
  expect((await gm.write("update", "ChatMessage", [{ _id: id("note"), author: SEATS.gm._id }])).reason).toMatch(
    "author",
  );
});

test("a duplicate id refuses a player's whole write, and a GM's replaces the document", async () => {
  const twins = [{ _id: id("new") }, { _id: id("note") }];
  expect((await player.write("create", "ChatMessage", twins)).reason).toMatch("already exists");
  const { outcome } = await gm.write("create", "ChatMessage", [{ _id: id("note") }]);
  expect(outcome.results[0].author).toBe(SEATS.gm._id);
  expect((await sit(table.url, "gm2")).world.ChatMessage.map(({ _id }) => _id)).not.toContain(id("new"));
});

test("only the table's own pages are answered", async () => {
  const [error] = await once(new WebSocket(`${table.url}seat/gm`, { origin: "http://example.test" }), "error");
  expect(error.message).toMatch("403");
  const [response] = await once(get(table.url, { headers: { host: "example.test" } }), "response");
  expect(response.resume().statusCode).toBe(403);
});

test("a busy port and a busy world each say what to do", async () => {
  await expect(startTable(options("other", Number(new URL(table.url).port)))).rejects.toThrow("--port");
  await expect(startTable(options("shared"))).rejects.toThrow("--data");
});

test("a killed table loses no acknowledged write, and keeps their order", async () => {
  const script = `import { startTable } from "./table/server/index.ts";
    console.log((await startTable(${JSON.stringify(options("killed"))})).url);`;
  const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "--eval", script]);
  const ids = ["z", "a", "m"].map(id);
  try {
    const seat = await sit(String(await once(child.stdout, "data")).trim(), "gm");
    for (const _id of ids) await seat.write("create", "ChatMessage", [{ _id }]);
  } finally {
    child.kill("SIGKILL");
  }
  await once(child, "exit");
  const again = await startTable(options("killed"));
  expect((await sit(again.url, "gm")).world.ChatMessage.map(({ _id }) => _id)).toEqual(ids);
  await again.close();
});
