import { WORLD_COLLECTIONS } from "../common/hierarchy.ts";
import { SEATS, type Welcome } from "../common/protocol.ts";
import { host } from "../data/host.ts";
import { ApplicationV2 } from "./apps/application.ts";
import { activateContentLinks } from "./apps/text-editor.ts";
import { view, watchDocuments } from "./canvas/board.ts";
import { CONFIG } from "./config.ts";
import { connect, startReceiving } from "./connection.ts";
import { registerCoreKeys, registerCoreSettings } from "./core-settings.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { applyOutcome } from "./documents/outcomes.ts";
import { listenToQueries } from "./documents/user.ts";
import { h } from "./dom.ts";
import { game, world, worldCollection } from "./game.ts";
import { gameAtInit, gameAtSetup, installGlobals, ui } from "./globals.ts";
import { Hooks, logErrors } from "./hooks.ts";
import { loadTranslations } from "./i18n.ts";
import { listenToKeys } from "./keybindings.ts";
import { welcome } from "./shell/first-visit.ts";
import { drawHotbar } from "./shell/hotbar.ts";
import { notifications } from "./shell/notifications.ts";
import { registerCoreSheets } from "./shell/readers.ts";
import { drawSidebar, sidebar } from "./shell/sidebar.ts";
import { applyTheme } from "./shell/theme.ts";
import { drawTokenHud } from "./shell/token-hud.ts";
import { showTooltips } from "./shell/tooltip.ts";
import { drawTopBar } from "./shell/top-bar.ts";

async function loadSystem(): Promise<void> {
  const { id, styles = [], esmodules = [] } = host.manifest;
  const imports = styles.map(
    (style) => `@import "systems/${id}/${typeof style === "string" ? style : style.src}" layer(system);`,
  );
  const styled = new Promise((onload) =>
    document.head.append(h("style", { onload, onerror: onload }, imports.join(""))),
  );
  for (const path of esmodules) await import(/* @vite-ignore */ `/systems/${id}/${path}`);
  await styled;
}

function checkDataModels(): void {
  for (const [name, { dataModels }] of Object.entries(host.documents)) {
    for (const type of Object.keys(dataModels)) {
      if (type !== "base" && !host.manifest.documentTypes?.[name]?.[type]) {
        throw new Error(`The ${name} type "${type}" has a data model but is not in the manifest's documentTypes.`);
      }
    }
  }
}

function buildWorld({ world: stored, packs, active }: Welcome): void {
  for (const name of Object.keys(WORLD_COLLECTIONS))
    for (const source of stored[name] ?? []) worldCollection(name)?.load(source);
  for (const user of world.users) user.active = active.includes(String(user.id));
  for (const metadata of host.manifest.packs ?? []) {
    const pack = new CompendiumCollection(metadata, packs[metadata.name] ?? { index: [], folders: [] });
    game.packs.set(pack.collection, pack);
  }
  gameAtSetup();
  game.prepares = true;
  for (const document of Object.values(world).flatMap((collection): { prepareData(): void }[] => collection.contents)) {
    logErrors(() => document.prepareData());
  }
}

async function drawShell(seat: string): Promise<void> {
  document.title = `${game.user.name} · ${host.manifest.title} practice table`;
  for (const start of [drawSidebar, drawHotbar, drawTokenHud, showTooltips, activateContentLinks, listenToKeys])
    start();
  drawTopBar(seat);
  const tabs = Object.entries(CONFIG.ui).map(([name, kind]) => [name, Reflect.construct(Object(kind), [])]);
  Object.assign(ui, Object.fromEntries(tabs));
  await Promise.all(
    tabs.map(async ([, tab]) => tab instanceof ApplicationV2 && tab.render({ force: true }).catch(console.error)),
  );
  sidebar.changeTab("chat");
}

function onPresence(userId: string, active: boolean): void {
  const user = world.users.get(userId);
  if (user) Hooks.callAll("userConnected", Object.assign(user, { active }), active);
}

/** The steps and hooks come in Foundry's order (community wiki, api/game). */
async function start(): Promise<void> {
  const seat = new URLSearchParams(location.search).get("seat") ?? "gm";
  if (!Object.hasOwn(SEATS, seat))
    throw new Error(`There is no seat "${seat}". The seats are ${Object.keys(SEATS).join(", ")}.`);
  const greeting = await connect(seat);
  Object.assign(host, { generation: greeting.generation, manifest: greeting.manifest, userId: greeting.userId });
  installGlobals();
  for (const prepare of [
    registerCoreSettings,
    registerCoreKeys,
    registerCoreSheets,
    applyTheme,
    watchDocuments,
    listenToQueries,
  ])
    prepare();
  await loadSystem();
  gameAtInit();
  Hooks.callAll("init");
  await loadTranslations();
  checkDataModels();
  Hooks.callAll("i18nInit");
  buildWorld(greeting);
  Hooks.callAll("setup");
  await drawShell(seat);
  await view(world.scenes.active ?? null);
  startReceiving({ outcome: applyOutcome, presence: onPresence });
  await welcome().catch(console.error);
  game.ready = true;
  Hooks.callAll("ready");
}

Hooks.on("table.disconnected", (message: string) => notifications.error(message, { permanent: true }));
window.addEventListener("unhandledrejection", ({ reason }) => notifications.error(reason));
start().catch((error: unknown) => {
  console.error(error);
  notifications.error(error, { permanent: true });
});
