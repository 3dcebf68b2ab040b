import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** One field of a JSON file, or undefined if the file is missing or is not JSON. */
export function jsonField(file: string, field: string): unknown {
  try {
    return JSON.parse(readFileSync(file, "utf8"))[field];
  } catch {
    return undefined;
  }
}

/** From foundryvtt.com/article/user-data. */
function usualFolders(): string[] {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  const home = homedir();
  if (process.platform === "win32") return [join(LOCALAPPDATA ?? join(home, "AppData", "Local"), "FoundryVTT")];
  if (process.platform === "darwin") return [join(home, "Library", "Application Support", "FoundryVTT")];
  return [XDG_DATA_HOME || join(home, ".local", "share"), home, "/local"].map((parent) => join(parent, "FoundryVTT"));
}

/** Foundry's user data folder on this machine. Its options file may have moved it. */
export function findDataFolder(): string {
  const usual = usualFolders();
  const candidates = usual.map((folder) => {
    const moved = jsonField(join(folder, "Config", "options.json"), "dataPath");
    return typeof moved === "string" && moved ? resolve(folder, moved) : folder;
  });
  const found = candidates.find((folder) => isFolder(join(folder, "Data")));
  if (found) return found;
  throw new Error(`Foundry's user data is not in ${candidates.join(" or ")}. Name its folder with --data-path.`);
}

/** The user data folder that someone means, who may have named its Data or Data/systems folder. */
export function checkDataFolder(typed: string): string {
  if (!typed.trim()) throw new Error("--data-path is empty. Name the folder that holds Foundry's Data folder.");
  const folder = resolve(typed.replace(/^~(?=$|[\\/])/, homedir));
  if (!existsSync(folder))
    throw new Error(`${folder} does not exist. Name the folder that holds Foundry's Data folder.`);
  if (!isFolder(folder)) throw new Error(`${folder} is a file. Name the folder that holds Foundry's Data folder.`);
  if (isFolder(join(folder, "Data"))) return folder;

  const data = basename(folder) === "systems" ? dirname(folder) : folder;
  if (basename(data) === "Data") return dirname(data);
  // Foundry fills an empty folder on its first start.
  if (readdirSync(folder).length === 0) return folder;
  throw new Error(
    `${folder} has no Data folder, so it is not Foundry's user data. Foundry's Configuration shows the path.`,
  );
}
