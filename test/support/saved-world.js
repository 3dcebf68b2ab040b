import { cp, mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { packagePath } from "../../cli/paths.ts";
import { Store } from "../../table/server/store.ts";

export const scratchFolder = () => mkdtemp(join(tmpdir(), "terminals-saved-"));

/** Every document in a stopped table's data folder, by kind, exactly as it is stored. */
export async function readWorld(data) {
  const store = await Store.open(join(data, "world"));
  const world = store.world();
  await store.close();
  return world;
}

/** The reverse of `readWorld`. The result is the `data` option of `openTable`. */
export async function writeWorld(data, world) {
  const store = await Store.open(join(data, "world"));
  const rows = Object.entries(world).flatMap(([name, all]) => all.map((source) => ({ name, id: source._id, source })));
  await store.commit(rows);
  await store.close();
  return data;
}

/** Builds the system as a later version would be: the same source, with one more migration, given as code. */
export async function buildWithMigration(folder, code) {
  const list = packagePath("src/data/migrations.ts").replaceAll("\\", "/");
  await cp(packagePath("dist"), folder, { recursive: true });
  await build({
    configFile: false,
    logLevel: "warn",
    base: "./",
    plugins: [
      { name: "migration", transform: (source, id) => (id === list ? `${source}\nMIGRATIONS.push(${code});` : null) },
    ],
    build: {
      outDir: folder,
      emptyOutDir: false,
      minify: false,
      modulePreload: false,
      rolldownOptions: {
        input: packagePath("src/terminals.ts"),
        preserveEntrySignatures: "strict",
        output: { entryFileNames: "terminals.js", chunkFileNames: "chunks/[name]-[hash].js" },
      },
    },
  });
  return folder;
}

/** Resolves once this page is the writer and has done its first jobs. It must be opened before any other GM's. */
export async function writerStarted(gm) {
  await gm.evaluate(async () => {
    const probe = await ChatMessage.create({ type: "request", system: { kind: "probe" } });
    const answer = await game.terminals.settled(probe);
    await ChatMessage.deleteDocuments([probe.id, answer.id]);
  });
}
