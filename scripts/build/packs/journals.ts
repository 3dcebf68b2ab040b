import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Marked } from "marked";
import { asData, asText, type Data } from "../../../table/common/objects.ts";
import { importedId, isMemberOf } from "./adventures.ts";
import { stableId } from "./ids.ts";
import type { Library } from "./library.ts";
import { withFreshTables } from "./rules-tables.ts";
import { inFile, uuidOf, type Source } from "./sources.ts";
import { expandTerminal } from "./terminals.ts";
import { english } from "./words.ts";

const CONTENTS = "README.md";
const TITLE = /^# (.+)\n/;
const SETTINGS_FILE = resolve("src/settings.ts");

export const pageId = (journalId: unknown, name: string): string => stableId(journalId, basename(name, ".md"));

const pagesPath = ({ file, data }: Source): string => join(dirname(file), asText(data.pages));

/** A README comes first, then the pages that it links to, then the rest by name. */
function pageFiles(folder: string): string[] {
  if (folder.endsWith(".md")) return [folder];
  const names = readdirSync(folder).filter((name) => name.endsWith(".md"));
  const contents = names.includes(CONTENTS) ? readFileSync(join(folder, CONTENTS), "utf8") : "";
  const linked = Array.from(contents.matchAll(/\]\(([\w-]+\.md)/g), ([, name = ""]) => name);
  const ordered = new Set([CONTENTS, ...linked, ...names.sort()].filter((name) => names.includes(name)));
  return Array.from(ordered, (name) => join(folder, name));
}

/** The UUID of the source or page in a file. An adventure's text links to the world's copy of what it imports. */
function uuidAt(path: string, from: Source, library: Library): string | undefined {
  const isPage = path.endsWith(".md");
  const target = library.sources.find((source) =>
    isPage
      ? source.data.pages && [path, dirname(path)].includes(resolve(pagesPath(source)))
      : resolve(source.file) === path,
  );
  if (!target) return undefined;
  const adventure = library.sources.find((one) => isMemberOf(one, from) && isMemberOf(one, target));
  const uuid = adventure ? `${target.kind}.${importedId(adventure, target)}` : uuidOf(target);
  return isPage ? `${uuid}.JournalEntryPage.${pageId(target.id, path)}` : uuid;
}

/** A link that works in the repository becomes one that works in Foundry, or else plain words. */
function convertLink(href: string, label: string, file: string, from: Source, library: Library): string {
  const [name = "", anchor = ""] = href.split("#");
  const path = name ? resolve(dirname(file), name) : resolve(file);
  if (!existsSync(path)) throw new Error(`the link to "${href}" leads nowhere.`);
  if (path === SETTINGS_FILE) {
    const setting = english(`Settings.${anchor}.name`);
    if (label.replaceAll("&#39;", "'") !== setting) throw new Error(`the link to "${href}" must read "${setting}".`);
    return `[[/setting ${anchor}]]`;
  }
  const uuid = name && uuidAt(path, from, library);
  return uuid ? `@UUID[${uuid}]{${label}}` : label;
}

function toHTML(markdown: string, file: string, from: Source, library: Library): string {
  const marked = new Marked({
    renderer: {
      link({ href, tokens }) {
        return /^https?:/.test(href) ? false : convertLink(href, this.parser.parseInline(tokens), file, from, library);
      },
      // Screenshots belong to the repository's manual, and are not shipped.
      image: () => "",
      html: ({ text }) => (text.startsWith("<!--") ? "" : false),
    },
  });
  return marked.parser(marked.lexer(markdown));
}

function readPage(file: string, from: Source, library: Library) {
  const markdown = withFreshTables(readFileSync(file, "utf8").replaceAll("\r\n", "\n"), file, library);
  const name = TITLE.exec(markdown)?.[1];
  if (!name) throw new Error('a page must start with its "# Title".');
  return { name, content: toHTML(markdown.replace(TITLE, ""), file, from, library) };
}

/** `pages` is a Markdown file or a folder of them, relative to the source. `terminals` holds further pages by key. */
export function expandJournal(source: Source, library: Library): Data {
  const { terminals, ...journal } = source.data;
  const texts = (journal.pages ? pageFiles(pagesPath(source)) : []).map((file) => {
    const { name, content } = inFile(file, () => readPage(file, source, library));
    return { _id: pageId(source.id, file), name, type: "text", text: { format: 1, content } };
  });
  const machines = Object.entries(asData(terminals)).map(([key, given]) =>
    expandTerminal(pageId(source.id, key), asData(given), library, (text) =>
      toHTML(text, source.file, source, library),
    ),
  );
  return { ...journal, pages: [...texts, ...machines].map((page, sort) => ({ ...page, sort })) };
}
