import { access, constants, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { isWorldName } from "../common/hierarchy.ts";
import { asData, asText, messageOf, type Data } from "../common/objects.ts";
import { readCopy } from "./level-copy.ts";

const LEVELDB_FILE = /^(CURRENT|LOCK|LOG|LOG\.old|MANIFEST-\d{6,}|\d{6,}\.(log|ldb|dbtmp))$/;
/** A file manager leaves these wherever it looks. */
const LITTER = [".DS_Store", "Thumbs.db", "desktop.ini"];

/** The seventh byte of LevelDB's log says that a record is whole (1) or begins (2). No text has such a byte. */
async function isWriteLog(path: string): Promise<boolean> {
  return ((await readFile(path))[6] ?? 1) <= 2;
}

async function strangerAmong(folder: string, names: string[]): Promise<string | undefined> {
  for (const name of names) {
    if (!LEVELDB_FILE.test(name) || (name.endsWith(".log") && !(await isWriteLog(join(folder, name))))) return name;
  }
  return undefined;
}

function isOurRow([key, row]: [string, Data]): boolean {
  const { name, source } = asData(row);
  return isWorldName(asText(name)) && key === `${asText(name)}!${asText(asData(source)._id)}`;
}

async function isWritable(path: string): Promise<boolean> {
  return access(path, constants.W_OK).then(
    () => true,
    () => false,
  );
}

/** Why a folder must not be opened as a world, if it is neither empty nor a whole world of ours. It changes nothing. */
export async function objectionTo(folder: string): Promise<string | undefined> {
  const names = (await readdir(folder)).filter((name) => !LITTER.includes(name));
  const stranger = await strangerAmong(folder, names);
  if (stranger) return `it holds ${JSON.stringify(stranger)}, which is no part of a world`;
  const paths = [folder, ...names.map((name) => join(folder, name))];
  if ((await Promise.all(paths.map(isWritable))).includes(false)) return "it is read-only";
  if (names.length === 0) return undefined;

  if (!names.includes("CURRENT")) return "it is damaged (the file CURRENT is missing)";
  if (!names.some((name) => name.endsWith(".log"))) return "it is damaged (its .log file is missing)";
  try {
    return [...(await readCopy(folder))].every(isOurRow) ? undefined : "it is another program's database";
  } catch (error) {
    return `it is damaged, or is another program's database (${messageOf(error)})`;
  }
}
