import { isItem } from "../../data/guards.ts";
import { repaint } from "../chat/repaint.ts";
import { classify, preview, previewControls } from "./classified.ts";
import { follow, linkFor } from "./links.ts";

const COMMAND =
  /\[\[\s*\/(check|sanity|horror|adrenaline|damage|heal|condition|cure|setting)(\s[^[\]]*)?]](?!])(?:{([^}]+)})?/gi;
const CLASSIFIED = /classified/i;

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
      if (options?.custom === false || !CLASSIFIED.test(content)) return super.enrichHTML(content, options);
      return super.enrichHTML(classify(content), options);
    }
  };
}

function redrawPassagesIf(accessChanged: boolean): void {
  if (!accessChanged || game.user.isGM) return;
  for (const app of foundry.applications.instances.values()) {
    if (app.rendered && app.hasFrame && app.element.querySelector(".terminals.classified")) void app.render();
  }
  for (const message of game.messages) if (CLASSIFIED.test(message.content)) repaint(message);
}

export function registerEnrichers(): void {
  CONFIG.TextEditor.enrichers.push(...ENRICHERS);
  classifyBeforeEnriching();

  // What a player may read follows their character's role, and who their character is.
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, (item: unknown) => redrawPassagesIf(isItem(item, "role")));
  Hooks.on("updateUser", (user, changed) => redrawPassagesIf(user.isSelf && "character" in changed));
  Hooks.on("updateActor", (_actor: unknown, changed: object) => redrawPassagesIf("ownership" in changed));
}
