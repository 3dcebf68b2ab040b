// Each function runs in the page, on the elements that a screen's selector finds, and returns a list of faults.

/** Whatever spills out of its box, or shows a raw key or a broken picture. */
export function blemishes(roots) {
  const describe = (element) => `${element.localName}.${element.className}: ${element.textContent.trim().slice(0, 40)}`;
  return roots.flatMap((root) => {
    const { left, right, bottom } = root.getBoundingClientRect();
    const offScreen = root.matches(".application") && (left < 0 || right > innerWidth || bottom > innerHeight);
    const shown = [...root.querySelectorAll(":not(svg *, .sr-only, input, select)")].filter((one) => one.clientWidth);
    const spills = (one) => one.scrollWidth > one.clientWidth + 2 && getComputedStyle(one).textOverflow !== "ellipsis";
    // The body's drawings hang outside their buttons by design.
    const spilling = shown.filter((one) => spills(one) && !one.matches(".part"));
    const runsOver = (one) => one.scrollHeight > one.clientHeight + 6 && getComputedStyle(one).overflowY === "visible";
    const squeezed = shown.filter((one) => runsOver(one) && !one.matches(".part"));
    const broken = shown.filter((one) => one.localName === "img" && one.complete && !one.naturalWidth);
    return [
      ...(offScreen ? ["off the screen"] : []),
      ...spilling.map((one) => `spills: ${describe(one)}`),
      ...squeezed.map((one) => `runs over: ${describe(one)}`),
      ...broken.map(({ src }) => `broken: ${src}`),
      ...(root.innerText.match(/\b(TERMINALS|TYPES)\.\S+|\bundefined\b|\bNaN\b|\[object|{\w+}/g) ?? []),
    ];
  });
}

/**
 * Each line in which a right-to-left name has other words or numbers beside it, and so may reorder them. A name is
 * safe in a box or a `bdi` of its own, or between Unicode's isolating marks.
 */
export function unisolated(roots, names) {
  const isOwnBox = (element) => element.matches("bdi, br, title") || getComputedStyle(element).display !== "inline";
  const inlineText = (node) => {
    if (node instanceof Element) return isOwnBox(node) ? "\0" : textIn(node);
    return node instanceof Text ? node.data : "";
  };
  const textIn = (element) => [...element.childNodes].map(inlineText).join("");
  const withoutIsolates = (text) => {
    const rest = text.replace(/\u2068[^\u2068\u2069]*\u2069/g, "");
    return rest === text ? text : withoutIsolates(rest);
  };
  // A document's window is titled by the host.
  const elements = roots.flatMap((root) => [
    ...root.querySelectorAll(".terminals :not(.sheet > .window-header *, title, textarea)"),
  ]);
  return elements
    .filter(isOwnBox)
    .flatMap((box) => withoutIsolates(textIn(box)).split("\0"))
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter((line) => /[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(line) && !names.includes(line));
}

/** Before the page loads: keeps all that is written on any 2D canvas, which is how PIXI and our stamps make text. */
export function recordCanvasText() {
  const pen = CanvasRenderingContext2D.prototype;
  globalThis.canvasText = new Set();
  pen.fillText = new Proxy(Reflect.get(pen, "fillText"), {
    apply(fillText, self, given) {
      globalThis.canvasText.add(given[0]);
      return Reflect.apply(fillText, self, given);
    },
  });
}

/** Turns each Latin letter of a language file into its full-width twin, apart from placeholders and tags. */
export function pseudoLocale(strings) {
  const widen = (text) =>
    text.replace(/{\w+}|<[^>]+>|[a-z]/gi, (found) =>
      found.length > 1 ? found : String.fromCodePoint(found.codePointAt(0) + 0xfee0),
    );
  return JSON.stringify(strings, (_, value) => (typeof value === "string" ? widen(value) : value));
}

/** The names and prose of every document in the world and the packs, which no language file holds. */
export async function documentWords() {
  const words = new Set((await game.packs.get("terminals.enemies").getDocuments()).map(({ name }) => name));
  const packed = await Promise.all(
    game.packs.filter(({ documentName }) => documentName === "Item").map((pack) => pack.getDocuments()),
  );
  const documents = [game.actors, game.items, game.scenes].flatMap(({ contents }) => contents).concat(...packed);
  JSON.stringify(
    documents.map((one) => one.toObject()),
    (key, value) => {
      if (typeof value !== "string" || !["name", "description", "tactics", "biography"].includes(key)) return value;
      const walker = document.createTreeWalker(
        new DOMParser().parseFromString(value, "text/html"),
        NodeFilter.SHOW_TEXT,
      );
      while (walker.nextNode()) words.add(walker.currentNode.data.replace(/\s+/g, " ").trim());
      return value;
    },
  );
  return [...words].filter(Boolean).sort((a, b) => b.length - a.length);
}

/** Under the pseudo-locale: every text, label and tooltip that still has a word in Latin letters. */
export function untranslated(roots, known) {
  const LABELS = [
    "aria-label",
    "aria-description",
    "aria-valuetext",
    "title",
    "alt",
    "placeholder",
    "data-tooltip-text",
  ];
  const textsOf = (element) => [
    ...[...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE).map(({ data }) => data),
    ...LABELS.map((name) => element.getAttribute(name) ?? ""),
    game.i18n.localize(element.dataset.tooltip ?? ""),
    ...["::before", "::after"].map((side) => /^"(.*)"$/.exec(getComputedStyle(element, side).content)?.[1] ?? ""),
  ];
  // The window's and the editor's controls are the host's, and a key's cap is the same in any language.
  const isOurs = (element) =>
    element.closest(".terminals, .notification") &&
    !element.closest(".header-control, prose-mirror :is(button, textarea), kbd");
  const hasWord = (text) => /[a-z]{2}/i.test(text);
  const texts = roots.flatMap((root) => [...root.querySelectorAll("*")].filter(isOurs).flatMap(textsOf));
  return [...new Set(texts.map((text) => text.replace(/\s+/g, " ").trim()))]
    .filter(hasWord)
    .filter((text) => hasWord(known.reduce((rest, words) => rest.replaceAll(words, " "), text)));
}
