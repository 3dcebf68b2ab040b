import { MIGRATIONS, type Migration } from "./migrations.ts";

/** What bears no stamp was stored in this format. */
export const FIRST_FORMAT = 1;

export const formatAfter = (steps: readonly Migration[]): number => FIRST_FORMAT + steps.length;

/** The format that this version stores. */
export const SCHEMA_VERSION = formatAfter(MIGRATIONS);

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "terminals.format": number;
  }
}

/** The newest format that anything in this world may be in. */
export const worldFormat = (): number => game.settings.get("terminals", "format");

/** A later version has opened this world, and this one cannot know what its data means. */
export const worldIsNewer = (): boolean => worldFormat() > SCHEMA_VERSION;
