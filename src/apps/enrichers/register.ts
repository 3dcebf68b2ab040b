import { changesTo } from "../../change-hooks.ts";
import { viewerAccesses } from "../../data/naming.ts";
import { isFaulty, markersIn } from "../../rules/creature/markers.ts";
import { warn } from "../attempt.ts";
import { repaint } from "../chat/repaint.ts";
import { classify, preview, previewControls, wordsFor } from "./classified.ts";
import { follow, linkFor } from "./links.ts";

const COMMAND =
  /\[\[\s*\/(check|sanity|horror|adrenaline|damage|heal|condition|cure|setting)(\s[^[\]]*)?]](?!])(?:{([^}]+)})?/gi;

/** These are links and not buttons, since Foundry disables the buttons of a document that one may not edit. */
function onPress(run: (link: HTMLElement, event: MouseEvent | KeyboardEvent) => Promise<unknown>) {
  return (element: HTMLElement): void => {
    for (const link of element.querySelectorAll<HTMLElement>("a[role=button]")) {
      link.onclick = (event) => void run(link, event);
      link.onkeydown = (event) => {
        if (event.repeat || (event.key !== "Enter" && event.key !== " ")) return;
        event.preventDefault();
        event.stopPropagation();
        void run(link, event);
      };
    }
  };
}

const ENRICHERS = [
  {
    id: "terminals-command",
    pattern: COMMAND,
    enricher: async (match: RegExpMatchArray) => linkFor(match),
    onRender: onPress(async (link, event) => follow(link, event)),
  },
  {
    id: "terminals-read-as",
    pattern: /\[\[\/readAs]]/g,
    enricher: async () => previewControls(),
    onRender: onPress(async (link) => preview(link)),
  },
];

/** An enricher sees one run of plain text at a time, and a passage may hold any markup. So passages are dealt with first. */
function classifyBeforeEnriching(): void {
  CONFIG.ux.TextEditor = class TerminalsTextEditor extends CONFIG.ux.TextEditor {
    static override async enrichHTML(
      content: string,
      options?: foundry.applications.ux.TextEditor.EnrichmentOptions,
    ): Promise<string> {
      if (options?.custom === false || !content) return super.enrichHTML(content, options);
      return super.enrichHTML(classify(content), options);
    }
  };
}

let knownAccesses = "";

function redrawPassages(): void {
  const [before, now] = [knownAccesses, game.user.isGM ? "" : viewerAccesses().join()];
  knownAccesses = now;
  if (now === before) return;
  for (const app of foundry.applications.instances.values()) {
    if (app.rendered && app.hasFrame && app.element.querySelector(".terminals.classified")) void app.render();
  }
  for (const message of game.messages) if (message.content.includes("[")) repaint(message);
}

/** A list is stored whole, so one slip would otherwise be told at every edit of a terminal. */
const told = new Set<string>();

/** A slip is marked in the text, but the GM may not look at that again before the players do. */
function warnOfSlips({ uuid }: { uuid: string }, changed: object, _options: unknown, userId: string): void {
  const slip = game.user.isGM && userId === game.user.id && markersIn(JSON.stringify(changed)).find(isFaulty);
  const words = slip && wordsFor(slip);
  if (!words || told.has(uuid + words)) return;
  told.add(uuid + words);
  warn(words);
}

export function registerEnrichers(): void {
  CONFIG.TextEditor.enrichers.push(...ENRICHERS);
  classifyBeforeEnriching();

  // What a player may read follows whom they own, their roles, and who is alive.
  Hooks.once("ready", () => {
    knownAccesses = game.user.isGM ? "" : viewerAccesses().join();
    for (const hook of changesTo("Actor", "Item", "ActiveEffect")) Hooks.on(hook, redrawPassages);
    Hooks.on("updateUser", redrawPassages);
  });
  for (const hook of ["updateActor", "updateItem", "updateJournalEntryPage"] as const) Hooks.on(hook, warnOfSlips);
}
