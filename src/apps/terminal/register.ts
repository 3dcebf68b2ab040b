import { isCreature } from "../../data/guards.ts";
import { isTerminal } from "../../data/terminal.ts";
import { visitKey, visitOf, VISITS } from "../../data/visits.ts";
import { t } from "../../i18n.ts";
import { attempt } from "../attempt.ts";
import { registerSheet } from "../base.ts";
import { loadTerminal, openTerminal } from "./open.ts";
import { TerminalSheet } from "./sheet.ts";

const PINS = { usual: "icons/svg/book.svg", terminal: "systems/terminals/assets/icons/laptop.svg" };

const { hasProperty, escapeHTML } = foundry.utils;

/** The GM is seldom watching a screen when someone speaks to it. */
function announceSpeech(actor: unknown, changed: object): void {
  if (!game.user.isGM || !isCreature(actor) || !hasProperty(changed, VISITS)) return;
  const pages: unknown[] = game.journal.contents.flatMap(({ pages }) => pages.contents);
  const page = pages.filter(isTerminal).find((one) => hasProperty(changed, `${VISITS}.${visitKey(one)}.last`));
  const { typed, reply } = (page && visitOf(actor, page).exchanges.at(-1)) ?? {};
  if (page && typed && reply?.type === "note" && reply.key === "sent")
    ui.notifications.info(escapeHTML(t("Terminal.heard", { name: actor.name, terminal: page.name, typed })));
}

function followPage(page: unknown, changed: object): void {
  if (!isTerminal(page)) return;
  if (hasProperty(changed, "system.shown")) void loadTerminal().then(({ followShown }) => followShown(page));
  // The writer locks it in the same write as it records who was caught.
  if (
    game.user.isGM &&
    page.system.locked &&
    ["locked", "attempts"].every((key) => hasProperty(changed, `system.${key}`))
  )
    ui.notifications.warn(escapeHTML(t("Terminal.alarm", { terminal: page.name })), { permanent: true });
}

/** Foundry has hidden the map's notes from each user until they turn them on. One who has turned them off keeps that. */
function showPinsByDefault(): void {
  const settings: ReadonlyMap<string, object> = game.settings.settings;
  Object.assign(settings.get("core.notesDisplayToggle") ?? {}, { default: true });
}

export function registerTerminals(): void {
  Hooks.once("setup", showPinsByDefault);
  registerSheet(JournalEntryPage, TerminalSheet, { types: ["terminal"], label: "TYPES.JournalEntryPage.terminal" });
  Hooks.on("activateNote", ({ document }) => {
    const page: unknown = document.page;
    if (isTerminal(page)) void attempt(() => openTerminal(page));
    return !isTerminal(page);
  });
  Hooks.on("preCreateNote", (note) => {
    if (isTerminal(note.page) && note.texture.src === PINS.usual)
      note.updateSource({ texture: { src: PINS.terminal } });
  });
  Hooks.on("updateActor", announceSpeech);
  Hooks.on("updateJournalEntryPage", followPage);
}
