import type { Sight } from "./rules/combat/walls.ts";

// Everything that differs between Foundry v13 and v14. The typings know only v13, so v14's names are declared here.

interface Visibility {
  whisper: string[];
  blind: boolean;
}

interface V14 {
  settings: { get(namespace: "core", key: "messageMode"): string };
  ChatMessage: { applyMode(data: Visibility, mode: string): unknown };
  CONST: { EDGE_SENSE_TYPES: Record<"LIMITED" | "NORMAL" | "PROXIMITY" | "DISTANCE", number> };
  wall: { levels?: Set<string> };
  token: { level?: string };
  detectionModes: { lightPerception?: { enabled: boolean; range: number | null } };
}

const asV14 = <Name extends keyof V14>(_name: Name, value: object) => value as V14[Name];

/** Who may see a message that is posted now, by the mode chosen under the chat box. */
export function chosenVisibility(): Visibility {
  const data: Visibility = { whisper: [], blind: false };
  if (game.release.generation < 14) {
    ChatMessage.applyRollMode(data, game.settings.get("core", "rollMode") ?? "publicroll");
  } else {
    const mode = asV14("settings", game.settings).get("core", "messageMode");
    asV14("ChatMessage", ChatMessage).applyMode(data, mode === "ic" ? "public" : mode);
  }
  return { whisper: data.whisper, blind: data.blind };
}

/** The scene level that a token is on. A v13 scene is one plane. */
export function levelOf(token: TokenDocument.Implementation): string | undefined {
  return asV14("token", token._source).level;
}

export function standsOnLevel(wall: WallDocument.Implementation, level: string | undefined): boolean {
  const { levels } = asV14("wall", wall);
  return !level || !levels?.size || levels.has(level);
}

export function sightOf({ sight }: WallDocument.Implementation): Sight {
  const types = game.release.generation < 14 ? CONST.WALL_SENSE_TYPES : asV14("CONST", CONST).EDGE_SENSE_TYPES;
  const { LIMITED, NORMAL, PROXIMITY, DISTANCE } = types;
  const kinds: Record<number, Sight> = {
    [LIMITED]: "terrain",
    [NORMAL]: "opaque",
    [PROXIMITY]: "near",
    [DISTANCE]: "far",
  };
  return kinds[sight ?? 0] ?? "clear";
}

const LIGHT_PERCEPTION = "lightPerception";

/** How far a token sees what is lit, in its scene's units. Null is no limit. */
export function lightRangeOf({ _source: { detectionModes } }: TokenDocument.Implementation): number | null {
  if (game.release.generation >= 14) return asV14("detectionModes", detectionModes).lightPerception?.range ?? null;
  return detectionModes.find(({ id }) => id === LIGHT_PERCEPTION)?.range ?? null;
}

/** The part of a token's update that sets that range. */
export function withLightRange(token: TokenDocument.Implementation, range: number | null): object {
  const modes = token._source.detectionModes;
  if (game.release.generation >= 14) {
    const enabled = asV14("detectionModes", modes).lightPerception?.enabled ?? true;
    return { detectionModes: { [LIGHT_PERCEPTION]: { enabled, range } } };
  }
  const own = modes.find(({ id }) => id === LIGHT_PERCEPTION) ?? { id: LIGHT_PERCEPTION, enabled: true };
  return { detectionModes: [...modes.filter((mode) => mode !== own), { ...own, range }] };
}

/** The part of a new Active Effect's data that adds an amount to a path. */
export function adding(key: string, amount: number): object {
  if (game.release.generation >= 14) return { system: { changes: [{ key, type: "add", value: amount }] } };
  return { changes: [{ key, mode: CONST.ACTIVE_EFFECT_MODES.ADD, value: String(amount) }] };
}
