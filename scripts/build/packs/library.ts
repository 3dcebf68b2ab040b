import type { Data } from "../../../table/common/objects.ts";
import { expandAdventure } from "./adventures.ts";
import { expandActor, expandItem } from "./creatures.ts";
import { expandJournal } from "./journals.ts";
import { expandRollTable } from "./roll-tables.ts";
import { expandScene } from "./scenes.ts";
import { inFile, readSources, uuidOf, type Find, type Kind, type Source } from "./sources.ts";

/** Foundry rejects a packed macro that has no author. The id need be no user's, as in Crucible's packs. */
const MACRO_AUTHOR = "terminalsSystem0";

const EXPANDERS: Partial<Record<Kind, (source: Source, library: Library) => Data>> = {
  Item: (source, { find }) => ({
    ...expandItem(source.data, find),
    ...(source.listed && { _stats: { compendiumSource: uuidOf(source) } }),
  }),
  Actor: ({ data }, { find }) => expandActor(data, find),
  Scene: ({ data }, { find }) => expandScene(data, find),
  RollTable: ({ data }) => expandRollTable(data),
  Macro: ({ data }) => ({ ...data, author: MACRO_AUTHOR }),
  JournalEntry: expandJournal,
  Adventure: expandAdventure,
};

/** The pack sources, with every name that one gives to another replaced by the document itself. */
export class Library {
  readonly sources: Source[];

  constructor(folder = "packs") {
    this.sources = readSources(folder);
  }

  /** Fields that a source leaves to its data model are absent; `checked` in validate.ts adds them. */
  expand(source: Source): Data {
    return inFile(source.file, () => EXPANDERS[source.kind]?.(source, this) ?? source.data);
  }

  /** The type is needed only where two share a key. */
  sourceOf(kind: Kind, key: string, type?: string): Source {
    const [match, other] = this.sources.filter(
      (source) => source.kind === kind && source.key === key && (!type || source.data.type === type),
    );
    if (!match) throw new Error(`no ${type ?? kind} has the key "${key}".`);
    if (other) throw new Error(`${match.file} and ${other.file} share the key "${key}", so give its type.`);
    return match;
  }

  withId(id: string): Source {
    const match = this.sources.find((source) => source.id === id);
    if (!match) throw new Error(`nothing has the _id "${id}".`);
    return match;
  }

  readonly find: Find = (kind, key, type) => this.expand(this.sourceOf(kind, key, type));

  /** What exists only inside an adventure is left out. */
  all(kind: Kind, ...types: string[]): Data[] {
    return this.sources
      .filter((source) => source.listed && source.kind === kind)
      .filter(({ data }) => !types.length || types.some((type) => type === data.type))
      .map((source) => this.expand(source));
  }
}
