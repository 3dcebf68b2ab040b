import { sum } from "../../src/rules/basics.ts";
import { forecast, type Forecast } from "../../src/rules/forecast/forecast.ts";
import { USUAL_AIMS, type Entrant, type Terrain } from "../../src/rules/forecast/setup.ts";
import { asData, asList, asText, type Data } from "../../table/common/objects.ts";
import { merged } from "../build/packs/creatures.ts";
import { stableId } from "../build/packs/ids.ts";
import type { Library } from "../build/packs/library.ts";
import { entrantOf, openFight, percent } from "./cast.ts";
import { ENCOUNTERS, LOOT, type Encounter } from "./night-count.ts";

const SIZES = [5, 4, 3, 2];
const SMALL_PARTY = 3;
/** Shared between all the parties of one size. */
const FIGHTS = 400;

function partiesOf<Member>(members: readonly Member[], size: number): Member[][] {
  if (size === 0) return [[]];
  return members.flatMap((member, index) =>
    partiesOf(members.slice(index + 1), size - 1).map((rest) => [member, ...rest]),
  );
}

const inSquares = (scene: Data, pixels: unknown): number => Number(pixels) / Number(asData(scene.grid).size);

function groundOf(scene: Data): Terrain {
  const walls = asList(scene.walls)
    .filter(({ door }) => !door)
    .map(({ c }) => {
      const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = [c].flat().map((pixels) => inSquares(scene, pixels) - 0.5);
      return { from: { x: x1, y: y1 }, to: { x: x2, y: y2 }, move: true, sight: "opaque" as const };
    });
  return { columns: inSquares(scene, scene.width), rows: inSquares(scene, scene.height), diagonal: 1, walls };
}

function enemiesOf({ name, enemies, cover = "none", dark }: Encounter, scene: Data, actors: Data[]): Entrant[] {
  return enemies.flatMap((wanted) => {
    const tokens = asList(scene.tokens).filter((token) => asText(token.name).replace(/ \d+$/, "") === wanted);
    if (tokens.length === 0) throw new Error(`"${name}" needs a token named "${wanted}", and the scene has none.`);
    return tokens.map(({ actorId, x, y, name: called }) => {
      const actor = asData(actors.find(({ _id }) => _id === actorId));
      const at = { x: inSquares(scene, x), y: inSquares(scene, y) };
      return { ...entrantOf(actor, "enemies", at, dark), name: asText(called), cover };
    });
  });
}

function eased(enemies: readonly Entrant[], { eased: { without = [], ...changes } = {} }: Encounter): Entrant[] {
  return enemies
    .filter(({ name }) => !without.includes(name))
    .map((enemy) => ({ ...enemy, fighter: { ...enemy.fighter, ...changes } }));
}

function charactersIn({ first, dark }: Encounter, library: Library): Entrant[] {
  return Object.entries(LOOT).map(([key, loot]) => {
    const character = library.find("Actor", key);
    const found = (first ? [] : loot).map((itemKey) => {
      const item = library.find("Item", itemKey);
      return merged(item, { _id: stableId(key, itemKey), system: item.type === "armor" ? { equipped: true } : {} });
    });
    const equipped = { ...character, items: [...asList(character.items), ...found] };
    return entrantOf(equipped, "party", { x: 0, y: 0 }, dark && !loot.includes("flashlight"));
  });
}

function figuresOf(forecasts: readonly Forecast[]): (string | number)[] {
  const mean = (figure: "won" | "clean" | "rounds") =>
    sum(forecasts.map((one) => one[figure].value)) / forecasts.length;
  return [percent(mean("won")), percent(mean("clean")), Math.round(mean("rounds"))];
}

/** A Markdown table of the starter adventure's fights, averaged over every party that the ready characters make. */
export function encounterTable(library: Library): string {
  const adventure = library.find("Adventure", "the-night-count");
  const [scene, actors] = [asData(asList(adventure.scenes)[0]), asList(adventure.actors)];
  const ground = groundOf(scene);
  const rows = ENCOUNTERS.flatMap((encounter) => {
    const [characters, enemies] = [charactersIn(encounter, library), enemiesOf(encounter, scene, actors)];
    const placed = (member: Entrant, index: number) => {
      const [x, y] = encounter.party[index] ?? [0, 0];
      return { ...member, at: { x, y } };
    };
    const aims = { ...USUAL_AIMS, party: encounter.aim ?? USUAL_AIMS.party };
    return SIZES.map((size, row) => {
      const parties = partiesOf(characters, size);
      const opposed = size <= SMALL_PARTY ? eased(enemies, encounter) : enemies;
      const forecasts = parties.map((party, seed) =>
        forecast({ ...openFight([...party.map(placed), ...opposed], FIGHTS / parties.length), ground, aims, seed }),
      );
      return [row === 0 ? encounter.name : "", size, ...figuresOf(forecasts)];
    });
  });
  const head = ["Fight", "Characters", "They win", "With nobody down", "Rounds"];
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
