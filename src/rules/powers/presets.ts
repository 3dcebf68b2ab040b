import type { StoredPower } from "./power.ts";

export interface Preset {
  power: StoredPower;
  /** It is the whole point of a thing that is used once. It goes by that thing's name. */
  once?: boolean;
}

/** Ours: where the editor starts from. Each is named below `TERMINALS.Preset`. */
export const PRESETS: Record<string, Preset> = {
  poison: {
    power: {
      trigger: "hit",
      resist: { attribute: "manpower", targetNumber: 7 },
      outcomes: [{ type: "condition", key: "poisoned", turns: 3 }],
    },
  },
  grab: { power: { trigger: "hit", outcomes: [{ type: "condition", key: "grabbed" }] } },
  scream: {
    power: {
      trigger: "use",
      target: "around",
      radius: 20,
      resist: { attribute: "willpower", targetNumber: 7 },
      outcomes: [{ type: "sanity", amount: "-1d4" }],
    },
  },
  regeneration: { power: { trigger: "turnStart", unless: "burning", outcomes: [{ type: "heal", amount: 2 }] } },
  grenade: {
    once: true,
    power: { trigger: "use", target: "around", radius: 10, range: 30, outcomes: [{ type: "damage", amount: "2d6" }] },
  },
  stimulant: {
    once: true,
    power: {
      trigger: "use",
      outcomes: [
        { type: "adrenaline", amount: 2 },
        { type: "sanity", amount: -1 },
      ],
    },
  },
  burst: {
    power: {
      trigger: "down",
      target: "around",
      radius: 10,
      outcomes: [{ type: "damage", amount: "2d4", kind: "acid" }],
    },
  },
};
