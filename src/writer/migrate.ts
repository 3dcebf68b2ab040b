import { FIRST_FORMAT, formatAfter, worldFormat, worldIsNewer } from "../data/format.ts";
import { placedTokens } from "../data/lookup.ts";
import type { Migration } from "../data/migrations.ts";
import { listOf, t, type Values } from "../i18n.ts";
import { isWriter } from "./claim.ts";
import { byHolder } from "./holders.ts";
import { enqueue, holdClaim } from "./queue.ts";
import {
  inActor,
  inItem,
  inMessage,
  inScene,
  inToken,
  inWorld,
  TOKEN_FORMAT,
  tokenChanges,
  type Stored,
  type Upgrade,
} from "./stored.ts";

type Steps = readonly Migration[];

const WRITES_AT_ONCE = 25;
const NAMES_SHOWN = 10;

/** What has been reported is not tried again until the next load. */
const reported = new Set<string>();

function tell(level: "warn" | "error", key: string, values: Values): void {
  ui.notifications[level](foundry.utils.escapeHTML(t(`Migration.${key}`, values)), { permanent: true });
}

function report(level: "warn" | "error", key: string, concerned: Stored[]): void {
  if (concerned.length === 0) return;
  for (const { uuid } of concerned) reported.add(uuid);
  const names = concerned.slice(0, NAMES_SHOWN).map(({ name }) => name);
  if (concerned.length > NAMES_SHOWN) names.push(t("Migration.more", { count: concerned.length - NAMES_SHOWN }));
  tell(level, key, { names: listOf(names, "; ") });
}

/** The data and its new stamp go in one write, so that no step is ever run on it twice. */
function upgradeBy(steps: Steps): Upgrade {
  const since = (format: number) => steps.slice(Math.max(0, format - FIRST_FORMAT));
  return {
    format: formatAfter(steps),
    system(from, kind, type, source) {
      const system = structuredClone(source);
      for (const step of since(from)) step[kind]?.(system, type);
      return { ...system, schemaVersion: formatAfter(steps) };
    },
    token(from, type, unit, source) {
      const token = { ...structuredClone(source) };
      for (const step of since(from)) step.Token?.(token, type, unit);
      return foundry.utils.diffObject(source, token);
    },
  };
}

const unsettled = (found: Stored[], steps: Steps): Stored[] =>
  found.filter(({ uuid, format }) => format !== formatAfter(steps) && !reported.has(uuid));

/** Returns whether there was something to upgrade, and all of it was. */
async function migrate(found: Stored[], steps: Steps): Promise<boolean> {
  const others = unsettled(found, steps);
  const newer = others.filter(({ format }) => format > formatAfter(steps));
  report("warn", "newerDocuments", newer);

  const older = others.filter(({ format }) => format < formatAfter(steps));
  const failed: Stored[] = [];
  const attempt = async (stored: Stored) => {
    try {
      await stored.save(upgradeBy(steps));
    } catch (error) {
      console.error(`Terminals could not upgrade ${stored.name} (${stored.uuid}).`, error);
      failed.push(stored);
    }
  };
  const oneAfterAnother = async (group: Stored[]) => {
    for (const stored of group) {
      await holdClaim();
      await attempt(stored);
    }
  };
  const groups = [...byHolder(older).values()];
  for (let start = 0; start < groups.length; start += WRITES_AT_ONCE)
    await Promise.all(groups.slice(start, start + WRITES_AT_ONCE).map(oneAfterAnother));
  report("error", "failed", failed);
  return older.length > 0 && failed.length === 0;
}

/** The writer's first job. Each document has its own stamp, so whatever failed or was cut short is found again. */
export async function migrateWorld(steps: Steps): Promise<void> {
  await holdClaim();
  // First, so that an earlier version keeps out of a world that is only half upgraded.
  if (worldFormat() < formatAfter(steps)) await game.settings.set("terminals", "format", formatAfter(steps));
  if (await migrate(inWorld(), steps)) ui.notifications.info(t("Migration.done", { version: game.system.version }));
}

/** A file or a pack can bring old data at any time. An import from JSON is an update. */
function migrateArrivals(steps: Steps): void {
  const look = (find: () => Stored[]) => {
    if (game.ready && isWriter() && unsettled(find(), steps).length > 0) enqueue(() => migrate(find(), steps));
  };
  Hooks.on("createActor", (actor) =>
    look(() => [...inActor(actor), ...placedTokens(actor).flatMap((token) => inToken(token))]),
  );
  Hooks.on("updateActor", (actor) => look(() => inActor(actor)));
  Hooks.on("createItem", (item) => look(() => inItem(item)));
  Hooks.on("updateItem", (item) => look(() => inItem(item)));
  Hooks.on("createScene", (scene) => look(() => inScene(scene)));
  Hooks.on("updateScene", (scene) => look(() => inScene(scene)));
  Hooks.on("createToken", (token) => look(() => inToken(token)));
  Hooks.on("createChatMessage", (message) => look(() => inMessage(message)));
}

export function registerMigrations(steps: Steps): void {
  const format = formatAfter(steps);
  game.settings.register("terminals", "format", { scope: "world", config: false, type: Number, default: FIRST_FORMAT });
  migrateArrivals(steps);
  Hooks.on("preCreateToken", (token) => {
    if (foundry.utils.hasProperty(token._source, TOKEN_FORMAT)) return;
    // An actor that is dropped on the map from an old compendium has its token made before it is upgraded.
    const from = Number(foundry.utils.getProperty(token.baseActor ?? {}, "system.schemaVersion") ?? format);
    token.updateSource(tokenChanges(token, from, upgradeBy(steps)));
  });
  Hooks.once("ready", () => {
    if (worldIsNewer()) tell("error", "newerWorld", { found: worldFormat(), known: format });
  });
}
