import { viewerAccesses } from "../../data/naming.ts";
import { t } from "../../i18n.ts";
import { isAccessLevel, mayRead } from "../../rules/creature/access.ts";
import { isFaulty, levelAfter, markersIn, type Marker } from "../../rules/creature/markers.ts";
import { ACCESS_LEVELS } from "../../rules/basics.ts";
import { pressable, span } from "./elements.ts";

const MEDIA = "img, picture, video, audio, iframe, svg";
/** Bars come in one length, so that they do not give away the lengths of words. */
const BAR = "\u2007".repeat(6);

function nodesIn(root: Node): Node[] {
  const walker = document.createTreeWalker(root);
  const nodes: Node[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes;
}

/** Cuts out each marker, even one that formatting has split, and returns the nodes that stand in for them. */
function cutMarkers(root: Node): Map<Node, Marker> {
  let length = 0;
  const runs = nodesIn(root)
    .filter((node) => node instanceof Text)
    .map((node) => ({ node, start: length, end: (length += node.length) }));
  const text = runs.map(({ node }) => node.data).join("");
  const markers = new Map<Node, Marker>();
  for (const found of markersIn(text).reverse()) {
    const { from, to } = found;
    const touched = runs.filter(({ start, end }) => start < to && end > from);
    for (const { node, start } of touched) node.deleteData(Math.max(0, from - start), to - Math.max(from, start));
    const [first] = touched;
    const marker = document.createComment("");
    first?.node.splitText(from - first.start).before(marker);
    markers.set(marker, found);
  }
  return markers;
}

function bars(length: number): HTMLElement {
  const element = span("bars", Array.from({ length: Math.ceil(length / (BAR.length + 2)) || 1 }, () => BAR).join(" "));
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", t("Classified.barred"));
  return element;
}

/** What the GM is told of a marker. */
export function wordsFor({ level, misspelt }: Marker, ends = level === ""): string {
  if (misspelt === null) return isAccessLevel(level) ? t(`Access.${level}`) : t("Classified.unknown", { level });
  // Without its brackets, so that it is not read as a marker again.
  return t(ends ? "Classified.misspeltEnd" : "Classified.misspelt", { typed: misspelt.replace(/[[\]]/g, "") });
}

/** Marks one node of a passage, or puts bars in its place. */
function treat(node: Node, levels: string[], readable: boolean): void {
  const shows = node instanceof Text ? node.data.trim() !== "" : node instanceof Element && node.matches(MEDIA);
  if (shows) {
    const passage = span("terminals classified");
    passage.dataset.levels = JSON.stringify(levels);
    node.parentNode?.replaceChild(passage, node);
    passage.append(readable ? node : bars(node.textContent?.length ?? 0));
  } else if (!readable && node instanceof Element) {
    for (const name of node.getAttributeNames()) node.removeAttribute(name);
  } else if (!readable && node instanceof Comment) node.remove();
}

/**
 * Rewrites HTML for this viewer, or for a reader with other levels. All enriched text comes through here. It errs
 * towards hiding: a passage that is never closed runs to the end.
 */
export function classify(html: string, reader?: readonly string[]): string {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const markers = cutMarkers(template.content);
  if (markers.size === 0) return html;
  const isGM = game.user.isGM && !reader;
  const accesses = reader ?? viewerAccesses();
  const open: string[] = [];
  for (const node of nodesIn(template.content)) {
    const marker = markers.get(node);
    if (!marker) {
      if (open.length > 0) treat(node, open, isGM || mayRead(accesses, open));
      continue;
    }
    const ends = marker.level === "" && open.length > 0;
    if (ends) open.pop();
    else open.push(levelAfter(marker));
    if (isGM && (!ends || isFaulty(marker)))
      node.parentNode?.replaceChild(span("terminals access-tag", wordsFor(marker, ends)), node);
  }
  return `${isGM ? '<p class="terminals read-as">[[/readAs]]</p>' : ""}${template.innerHTML}`;
}

const GM = "gm";

export function previewControls(): HTMLElement {
  const choice = (access: string, label: string) =>
    Object.assign(pressable({ access }, label), { ariaPressed: String(access === GM) });
  return span(
    "row",
    t("Classified.readAs"),
    choice(GM, t("Classified.gm")),
    ...ACCESS_LEVELS.map((level) => choice(level, t(`Access.${level}`))),
    choice("", t("Classified.none")),
  );
}

const hiddenWords = new WeakMap<Element, Node[]>();

/** Shows the GM one text as a level of access would see it. */
export function preview(chosen: HTMLElement): void {
  const controls = chosen.closest(".read-as");
  const { access = GM } = chosen.dataset;
  for (const link of controls?.querySelectorAll("a") ?? []) link.ariaPressed = String(link === chosen);
  for (const passage of controls?.parentElement?.querySelectorAll<HTMLElement>(".classified[data-levels]") ?? []) {
    const words = hiddenWords.get(passage) ?? [...passage.childNodes];
    hiddenWords.set(passage, words);
    passage.replaceChildren(...words);
    if (access !== GM && !mayRead([access], JSON.parse(passage.dataset.levels ?? "[]")))
      passage.replaceChildren(bars(passage.textContent.length));
  }
}
