import { LIMITS, recordOf } from "./rules/basics.ts";
import {
  COUNTINGS,
  DEFAULT_RULINGS,
  FIGHT_SWITCHES,
  HOUSE_NUMBERS,
  type CombatRulings,
  type FightRulings,
  type HouseNumbers,
} from "./rules/house.ts";

const SWITCHES = {
  ...FIGHT_SWITCHES,
  countAmmunition: true,
  calledShotPenalty: DEFAULT_RULINGS.calledShotPenalty,
  partingAttacks: false,
  sharedInitiative: false,
  coneVision: false,
  extraSpecialties: false,
};
type Switch = keyof typeof SWITCHES;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "terminals.counting": string;
    "terminals.attributeCap": number;
    "terminals.houseNumbers": Partial<HouseNumbers>;
    "terminals.writer": string;
    "terminals.confirmResults": boolean;
    "terminals.dodgeStep": boolean;
    "terminals.countAmmunition": boolean;
    "terminals.armorWear": boolean;
    "terminals.autoPsychosis": boolean;
    "terminals.dying": boolean;
    "terminals.calledShotPenalty": boolean;
    "terminals.partingAttacks": boolean;
    "terminals.sharedInitiative": boolean;
    "terminals.coneVision": boolean;
    "terminals.extraSpecialties": boolean;
  }
}

function shared(key: string, config = true) {
  return {
    scope: "world" as const,
    config,
    name: `TERMINALS.Settings.${key}.name`,
    hint: `TERMINALS.Settings.${key}.hint`,
    onChange: () => void Hooks.callAll("terminals.settingChanged", key),
  };
}

export function registerSettings(): void {
  game.settings.register("terminals", "counting", {
    ...shared("counting"),
    type: String,
    choices: recordOf<string, string>(COUNTINGS, (counting) => `TERMINALS.Settings.counting.${counting}`),
    default: DEFAULT_RULINGS.counting,
  });
  // Object.keys widens the keys to string.
  for (const key of Object.keys(SWITCHES) as Switch[]) {
    game.settings.register("terminals", key, { ...shared(key), type: Boolean, default: SWITCHES[key] });
  }
  game.settings.register("terminals", "attributeCap", {
    ...shared("attributeCap"),
    type: Number,
    range: { min: 0, max: LIMITS.score, step: 1 },
    default: 0,
  });
  game.settings.register("terminals", "houseNumbers", { ...shared("houseNumbers", false), type: Object, default: {} });
  game.settings.register("terminals", "conditions", { ...shared("conditions", false), type: Object, default: {} });
  game.settings.register("terminals", "writer", { ...shared("writer", false), type: String, default: "" });
}

export const isOn = (key: Switch): boolean => game.settings.get("terminals", key);

export function combatRulings(): CombatRulings {
  return {
    counting: game.settings.get("terminals", "counting") === "shooter" ? "shooter" : "minimum",
    calledShotPenalty: isOn("calledShotPenalty"),
  };
}

export function houseNumbers(): HouseNumbers {
  return { ...HOUSE_NUMBERS, ...game.settings.get("terminals", "houseNumbers") };
}

export function fightRulings(): FightRulings {
  const { horrorNumber, psychosisNumber } = houseNumbers();
  const switches = recordOf(["confirmResults", "dodgeStep", "armorWear", "autoPsychosis", "dying"], isOn);
  return { ...combatRulings(), ...switches, horrorNumber, psychosisNumber };
}
