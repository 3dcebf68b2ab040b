import { asData, asText, type Data } from "../../../../table/common/objects.ts";
import type { Library } from "../library.ts";
import { uuidOf } from "../sources.ts";
import { checked } from "../validate.ts";

/** The first row is the heading. */
export type Table = (string | number)[][];

interface Shelved {
  uuid: string;
  /** The item's name, as a Markdown link to its source. */
  link: string;
  /** It is our invention, and not the draft's. */
  ours: boolean;
  system: Data;
}

/** The pack items of some types, with every field filled in. */
export type Shelf = (...types: string[]) => Shelved[];

export function shelfOf(library: Library, pathTo: (file: string) => string): Shelf {
  return (...types) =>
    library.sources
      .filter(({ listed, kind, data }) => listed && kind === "Item" && types.includes(asText(data.type)))
      .map((source) => ({
        uuid: uuidOf(source),
        link: `[${asText(source.data.name)}](${pathTo(source.file)})`,
        ours: asText(asData(source.data.system).description).includes("Our invention"),
        system: asData(checked("Item", library.expand(source)).system),
      }));
}
