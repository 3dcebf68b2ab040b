import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { ClassicLevel } from "classic-level";
import { messageOf, type Data } from "../common/objects.ts";

/** LevelDB locks, rewrites and prunes a folder that it opens, so this reads a copy and leaves the folder as it is. */
export async function readCopy(folder: string): Promise<Map<string, Data>> {
  const copy = await mkdtemp(join(tmpdir(), "terminals-copy-"));
  try {
    await cp(folder, copy, { recursive: true, dereference: true, filter: (path) => basename(path) !== "LOCK" });
    const database = new ClassicLevel<string, Data>(copy, { valueEncoding: "json", createIfMissing: false });
    await database.open();
    const entries = database.iterator().all();
    const records = new Map(await entries.finally(() => database.close()));
    // LevelDB skips what fails its checksum, and says so only in its diary.
    const [, skipped] = /(\d+\.log): dropping \d+ bytes/.exec(await readFile(join(copy, "LOG"), "utf8")) ?? [];
    if (skipped) throw new Error(`part of ${skipped} cannot be read`);
    return records;
  } catch (error) {
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    throw new Error(messageOf(cause).replaceAll(copy, folder), { cause: error });
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}
