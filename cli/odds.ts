import { readFileSync } from "node:fs";
import { InvalidArgumentError, type Command } from "commander";
import { attackRoll, profileAt, type Weapon } from "../src/rules/combat/weapon.ts";
import { ATTRIBUTES, full, LIMITS, recordOf } from "../src/rules/basics.ts";
import { HUMAN_HIT_FACES, HUMAN_HIT_POINTS } from "../src/rules/creature/body.ts";
import { PARTS } from "../src/rules/creature/parts.ts";
import { rollModifiers, SPECIALTY_MODIFIER, type Roller } from "../src/rules/dice/check.ts";
import { DEFAULT_RULINGS } from "../src/rules/house.ts";
import { attackOdds } from "../src/rules/dice/odds.ts";
import { poolFormula, poolOf } from "../src/rules/dice/pool.ts";
import { packagePath } from "./paths.ts";

interface OddsOptions {
  weapon: string;
  distance: number;
  dice: number;
  specialty?: boolean;
  dodge?: number;
  armor: number;
  json?: boolean;
}

const AIM = { part: "torso", cover: "none", dark: false } as const;

const wholeUpTo = (most: number) => (text: string) => {
  if (/^\d+$/.test(text.trim()) && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 0 to ${most}.`);
};

function parseFeet(text: string): number {
  const feet = Number(/^(\d+(?:\.\d+)?) ?(?:ft\.?|feet|')?$/i.exec(text.trim())?.[1]);
  if (feet <= LIMITS.amount) return feet;
  throw new InvalidArgumentError(`Give a number of feet from 0 to ${LIMITS.amount}.`);
}

/** A name does as well as a key: "Assault Rifle", "minigun". */
function findWeapon(typed: string): [string, Weapon] {
  const weapons: Record<string, Weapon> = JSON.parse(readFileSync(packagePath("build/weapons.json"), "utf8"));
  const bare = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");
  const found = Object.entries(weapons).find(([key]) => bare(key) === bare(typed));
  if (found) return found;
  throw new Error(`there is no weapon "${typed}". Choose from: ${Object.keys(weapons).sort().join(", ")}.`);
}

function ask(weapon: Weapon, options: OddsOptions) {
  const profile = profileAt(weapon, options.distance, DEFAULT_RULINGS);
  if (weapon.kind === "melee" && profile.band === "beyond") {
    throw new Error(`a melee weapon reaches ${weapon.reach} ft, and the target is ${options.distance} ft away.`);
  }
  const kind = attackRoll(weapon, profile, AIM, DEFAULT_RULINGS);
  const body = recordOf(PARTS, (part) => full(HUMAN_HIT_POINTS[part]));
  const sanity = full(0);
  const specialty = {
    key: "specialty",
    name: "",
    modifier: SPECIALTY_MODIFIER,
    purpose: kind.purpose ?? "none",
  } as const;
  const attacker: Roller = {
    attributes: recordOf(ATTRIBUTES, () => options.dice),
    bonusDice: recordOf(ATTRIBUTES, () => 0),
    body,
    sanity,
    fear: { present: false },
    conditions: [],
    specialties: options.specialty ? [specialty] : [],
    boosts: [],
  };
  return {
    weapon,
    profile,
    pool: poolOf(rollModifiers(attacker, kind)),
    part: AIM.part,
    target: { body, hitFaces: HUMAN_HIT_FACES, naturalArmor: options.armor, armor: [], resistances: {}, sanity },
    dodge: options.dodge === undefined ? null : { plus: options.dodge, minus: 0, flat: 0 },
  };
}

function printOdds(options: OddsOptions): void {
  const [key, weapon] = findWeapon(options.weapon);
  const question = ask(weapon, options);
  const odds = attackOdds(question);
  if (options.json) return console.log(JSON.stringify(odds));

  const row = (label: string, value: string) => console.log(`${label.padEnd(22)}${value.padStart(8)}`);
  const percent = (chance: number) => `${(chance * 100).toFixed(2)}%`;
  console.log(`${key} at ${options.distance} ft: ${poolFormula(question.pool)} against ${odds.targetNumber}`);
  row("Miss", percent(odds.miss));
  row("Hit on a random part", percent(odds.randomPart));
  row("Hit on the chosen part", percent(odds.chosenPart));
  row("Expected damage", odds.expectedDamage.toFixed(2));
}

export function addOdds(program: Command): void {
  program
    .command("odds")
    .description("work out the exact odds of one attack")
    .requiredOption("--weapon <key>", "a weapon of the equipment pack, such as assault-rifle")
    .requiredOption("--distance <feet>", "how far away the target is", parseFeet)
    .requiredOption("--dice <score>", "the attacker's Agility, or Manpower in melee", wholeUpTo(LIMITS.score))
    .option("--specialty", "the attacker has a specialty that fits")
    .option("--dodge <score>", "the target's Agility; without this, it does not dodge", wholeUpTo(LIMITS.score))
    .option("--armor <points>", "the target's damage reduction on every part", wholeUpTo(LIMITS.amount), 0)
    .option("--json", "print JSON, with chances from 0 to 1")
    .addHelpText("after", "\nThe chances are before any dodge. The expected damage is after dodge and armor.")
    .action(printOdds);
}
