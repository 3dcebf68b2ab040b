/** Lists are translated by place, and records by key. Only the fields that are named change. */
const each = (path: string, fields: string[], container = "array") => ({
  path,
  converter: "structured",
  cardinality: "many",
  container,
  mapping: Object.fromEntries(fields.map((field) => [field, field])),
});

/** Where our documents keep their words. Babele's own mappings know only names, and another system's paths. */
export const BABELE_MAPPING = {
  Actor: {
    description: "system.biography",
    containerDescription: "system.description",
    gmNotes: "system.gmNotes",
    tactics: "system.tactics",
    disguise: "system.disguise.name",
    parts: each("system.anatomy", ["name"], "keyed"),
    addedParts: each("system.addedParts", ["name"], "keyed"),
  },
  Item: {
    description: "system.description",
    gmNotes: "system.gmNotes",
    powers: each("system.powers", ["name"]),
  },
  JournalEntryPage: {
    greeting: "system.greeting",
    files: each("system.files", ["name", "byline", "text"]),
    commands: each("system.commands", ["name", "reply"]),
    passwords: each("system.passwords", ["word"]),
  },
};

interface Babele {
  setSystemTranslationsDir(folder: string): void;
  registerMapping(mapping: object): void;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "babele.init": (babele: Babele) => void;
    }
  }
}

export function registerBabele(): void {
  // Babele refuses both calls once this hook is over.
  Hooks.once("babele.init", (babele) => {
    babele.setSystemTranslationsDir("assets/translations");
    babele.registerMapping(BABELE_MAPPING);
  });
}
