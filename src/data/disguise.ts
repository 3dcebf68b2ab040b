import { choice, fields, text } from "./fields.ts";

/** The side that a token's border shows. `own` is its true one. */
export const SEEMING_SIDES = ["own", "neutral", "friendly"] as const;

/** What players are shown of a creature until the GM reveals it. A blank name or picture hides nothing. */
export const disguiseField = () =>
  new fields.SchemaField({ name: text(), picture: text(), side: choice(SEEMING_SIDES, "own") });

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "terminals.revealed": string[];
  }
}

/** Actors' UUIDs. The world keeps them, so that a creature stays revealed on its cards after its token is deleted. */
export const revealedCreatures = (): string[] => game.settings.get("terminals", "revealed");

export const isRevealed = (uuid: string): boolean => revealedCreatures().includes(uuid);
