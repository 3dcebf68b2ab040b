import { DOOR_SWITCHES, LIGHT_SWITCHES } from "../../../src/rules/terminal/terminal.ts";
import { asData, asList, asText, type Data } from "../../../table/common/objects.ts";
import { CONST } from "../../../table/data/constants.ts";
import { stableId } from "./ids.ts";
import type { Library } from "./library.ts";
import { uuidOf, type Source } from "./sources.ts";

function expandSwitch({ door, light, ...own }: Data, scene: Source): Data {
  const [field, name, key] = door === undefined ? ["lights", "AmbientLight", light] : ["doors", "Wall", door];
  if (!key || !asList(scene.data[field]).some((placed) => placed.key === key))
    throw new Error(`none of the ${field} in ${scene.file} has the key "${asText(key)}".`);
  const allowed: readonly unknown[] = door === undefined ? LIGHT_SWITCHES : DOOR_SWITCHES;
  if (!allowed.includes(own.to))
    throw new Error(`"${asText(key)}" needs one of these as \`to\`: ${allowed.join(", ")}.`);
  return { uuid: `Scene.${scene.id}.${name}.${stableId(scene.id, field, key)}`, ...own };
}

function spotOn({ id, data }: Source, at: unknown): Data {
  const [x, y] = [at].flat().map((squares) => Math.round(Number(squares) * Number(asData(data.grid).size)));
  return { scene: id, x, y };
}

/** The page for one entry of a journal's `terminals`. `toHTML` reads Markdown. docs/packs.md describes the source. */
export function expandTerminal(id: string, given: Data, library: Library, toHTML: (markdown: string) => string): Data {
  const { name, scene: sceneKey, ownership, greeting, files, commands, ...system } = given;
  // Not expanded, since a scene's notes lead back to the journal that is being built.
  const scene = () => library.sourceOf("Scene", asText(sceneKey));
  const itemUuid = (item: Source) => (item.listed ? uuidOf(item) : `Item.${item.id}`);
  const withId = (entry: Data, index: number): Data => ({ id: stableId(id, entry.name, index), ...entry });
  const expandCommand = ({ switches, power, at, ...own }: Data) => ({
    ...own,
    switches: asList(switches).map((one) => expandSwitch(one, scene())),
    ...(power !== undefined && { power: itemUuid(library.sourceOf("Item", asText(power))) }),
    ...(at !== undefined && { spot: spotOn(scene(), at) }),
  });
  return {
    _id: id,
    name,
    type: "terminal",
    ownership: ownership ?? { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
    system: {
      ...system,
      greeting: toHTML(asText(greeting)),
      files: asList(files).map((file, index) => ({ ...withId(file, index), text: toHTML(asText(file.text)) })),
      commands: asList(commands).map(withId).map(expandCommand),
    },
  };
}
