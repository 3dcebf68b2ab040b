import { asText, type Data } from "../../common/objects.ts";
import { CONFIG, type Enricher } from "../config.ts";
import { ClientDocument } from "../documents/client-document.ts";
import { fromUuid } from "../documents/uuid.ts";
import { cleanHTML, closest, h, icon, parseHTML, toHTML } from "../dom.ts";
import { getDragEventData, setDragData } from "./drag-drop.ts";

const LINKS: Enricher = {
  pattern: /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:{([^}]+)})?/g,
  async enricher([, uuid, label], { relativeTo }) {
    const target = await fromUuid(uuid, { relative: relativeTo instanceof ClientDocument ? relativeTo : undefined });
    if (!(target instanceof ClientDocument))
      return h("a", { class: "content-link broken" }, icon("link-slash"), label ?? uuid);
    const data = { "data-link": "", "data-uuid": target.uuid, "data-type": target.documentName };
    return h("a", { class: "content-link", draggable: "true", ...data }, icon("link"), label ?? target.name);
  },
};

async function replaceMatches(root: Node, { pattern, enricher, id, onRender }: Enricher, options: Data): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) if (walker.currentNode instanceof Text) texts.push(walker.currentNode);
  for (const text of texts) {
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const element = await enricher(match, options);
      if (!element) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      const wrapper = id && onRender ? document.createElement("enriched-content") : undefined;
      wrapper?.setAttribute("enricher", asText(id));
      wrapper?.append(element);
      matched.replaceWith(wrapper ?? element);
    }
  }
}

export class EnrichedContentElement extends HTMLElement {
  #isActive = false;

  connectedCallback(): void {
    const enricher = CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"));
    if (!this.#isActive) enricher?.onRender?.(this);
    this.#isActive = true;
  }
}

export class TextEditor {
  static getDragEventData = getDragEventData;

  /** A system may put its own subclass in its place (core issue 12461). */
  static get implementation(): typeof TextEditor {
    return CONFIG.ux.TextEditor ?? TextEditor;
  }

  static async enrichHTML(this: void, content: string | null, options: Data = {}): Promise<string> {
    const fragment = parseHTML(content ?? "");
    if (!options.secrets)
      for (const secret of fragment.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    const custom = options.custom === false ? [] : CONFIG.TextEditor.enrichers;
    for (const enricher of [LINKS, ...custom]) await replaceMatches(fragment, enricher, options);
    return toHTML(fragment);
  }
}

CONFIG.ux.TextEditor = TextEditor;

export const enriched = async (html: string, relativeTo: ClientDocument): Promise<DocumentFragment> =>
  parseHTML(await TextEditor.implementation.enrichHTML(cleanHTML(html), { secrets: relativeTo.isOwner, relativeTo }));

export function activateContentLinks(): void {
  document.addEventListener("click", async (event) => {
    const target = await fromUuid(closest(event, "a.content-link")?.dataset.uuid);
    if (!(target instanceof ClientDocument)) return;
    if (target.documentName === "JournalEntryPage")
      await target.parent?.sheet?.render({ force: true, pageId: target.id });
    else await target.sheet?.render({ force: true });
  });
  document.addEventListener("dragstart", (event) => {
    const link = closest(event, "a.content-link");
    if (link) setDragData(event, { type: link.dataset.type, uuid: link.dataset.uuid });
  });
}
