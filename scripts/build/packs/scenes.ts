import { SCHEMA_VERSION } from "../../../src/data/format.ts";
import { asData, asList, asText, type Data } from "../../../table/common/objects.ts";
import { CONST } from "../../../table/data/constants.ts";
import { merged } from "./creatures.ts";
import { stableId } from "./ids.ts";
import { pageId } from "./journals.ts";
import type { Find } from "./sources.ts";

const NOTE_ICON = "systems/terminals/assets/icons/magnifying-glass.svg";
const TERMINAL_ICON = "systems/terminals/assets/icons/laptop.svg";

const numbers = (value: unknown): number[] => (Array.isArray(value) ? value.map(Number) : []);

/** A source measures in squares: `at: [column, row]`, and for a wall `path: [x, y, x, y, …]`. */
export function expandScene(scene: Data, find: Find): Data {
  const size = Number(asData(scene.grid).size);
  const pixels = (squares: unknown) => numbers(squares).map((square) => Math.round(square * size));
  const point = (at: unknown) => {
    const [x, y] = pixels(at);
    if (x === undefined || y === undefined) throw new Error("a token, light or note lacks `at: [column, row]`.");
    return { x, y };
  };

  // A terminal's command names a door or a light by its key.
  const keyed = (field: string, key: unknown) => (key ? { _id: stableId(scene._id, field, key) } : {});

  const tokens = asList(scene.tokens).map(({ actor: key, at, ...own }) => {
    const actor = find("Actor", asText(key));
    const flags = { terminals: { format: SCHEMA_VERSION } };
    return merged(actor.prototypeToken, { actorId: actor._id, flags, ...point(at), ...own });
  });
  const walls = asList(scene.walls).flatMap(({ path, ...own }) => {
    const ends = pixels(path);
    return Array.from({ length: ends.length / 2 - 1 }, (_, index) => ({
      c: ends.slice(index * 2, index * 2 + 4),
      ...own,
    }));
  });
  const doors = asList(scene.doors).map(({ path, key, state = "closed" }) => {
    const ds = Object.entries(CONST.WALL_DOOR_STATES).find(([name]) => name.toLowerCase() === state)?.[1];
    if (ds === undefined) throw new Error(`a door is closed, open or locked, not "${asText(state)}".`);
    return { ...keyed("doors", key), c: pixels(path), door: CONST.WALL_DOOR_TYPES.DOOR, ds };
  });
  const lights = asList(scene.lights).map(({ at, key, hidden, ...config }) => ({
    ...keyed("lights", key),
    ...point(at),
    hidden,
    config,
  }));
  const notes = asList(scene.notes).map(({ at, journal, page, ...own }) => {
    const { _id: entryId, pages } = find("JournalEntry", asText(journal));
    const id = pageId(entryId, asText(page));
    const src = asList(pages).find(({ _id }) => _id === id)?.type === "terminal" ? TERMINAL_ICON : NOTE_ICON;
    return { ...point(at), entryId, pageId: id, texture: { src }, iconSize: Math.round(size * 0.6), ...own };
  });

  const { doors: _doors, ...rest } = scene;
  const embedded = Object.entries({ tokens, walls: [...walls, ...doors], lights, notes }).map(([field, list]) => [
    field,
    list.map((entry, index) => ({ _id: stableId(scene._id, field, index), ...entry })),
  ]);
  return { ...rest, ...Object.fromEntries(embedded) };
}
