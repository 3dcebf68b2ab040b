import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import { Library } from "../scripts/build/packs/library.ts";
import { lineOf } from "../scripts/forecast/cast.ts";
import { attackRoll, damageSteps, DODGE, dodgeResult, outcomeOf, profileAt } from "../src/rules/combat/weapon.ts";
import { partAt } from "../src/rules/creature/body.ts";
import { rollModifiers } from "../src/rules/dice/check.ts";
import { damageFormula } from "../src/rules/dice/damage.ts";
import { protectionOf } from "../src/rules/creature/harm.ts";
import { DEFAULT_RULINGS } from "../src/rules/house.ts";
import { attackOdds } from "../src/rules/dice/odds.ts";
import { poolFormula, poolOf } from "../src/rules/dice/pool.ts";

const ROLLS = 10_000;
const REPEATS = 1000;

/** The Agent fires a shotgun, from 25 ft, at a security sergeant who dodges and wears armor. */
function shotgunQuestion() {
  const library = new Library();
  const actors = ["agent", "security-sergeant", "riot-trooper"].map((key) => library.find("Actor", key));
  const [agent, sergeant, trooper] = lineOf(actors, "party").map(({ fighter }) => fighter);
  const [weapon] = trooper.guns;
  const profile = profileAt(weapon, 25, DEFAULT_RULINGS);
  const kind = attackRoll(weapon, profile, { part: "torso", cover: "partial", dark: false }, DEFAULT_RULINGS);
  const [pool, dodge] = [rollModifiers(agent, kind), rollModifiers(sergeant, DODGE)].map(poolOf);
  return { weapon, profile, pool, part: "torso", target: sergeant, dodge };
}

/** Each formula is parsed once, and a die is rolled only when it matters. */
function estimate({ weapon, profile, pool, part, target, dodge }) {
  NumberGenerator.generator.engine = NumberGenerator.engines.MersenneTwister19937.seed(1);
  const formulas = [poolFormula(pool), poolFormula(dodge), damageFormula(weapon.damage), "1d20"];
  const [attack, dodged, damage, location] = formulas.map((formula) => {
    const dice = new DiceRoll(formula);
    return () => (dice.roll(), dice.total);
  });
  let [sum, squares] = [0, 0];
  for (let rolls = 0; rolls < ROLLS; rolls++) {
    const total = attack();
    const outcome = outcomeOf(profile, total);
    if (outcome === "miss") continue;
    const { reduction } = protectionOf(target, outcome === "chosen" ? part : partAt(target, location()));
    const through = Math.max(0, damageSteps(profile, damage(), dodgeResult(total, dodged())).dodged - reduction);
    sum += through;
    squares += through ** 2;
  }
  const mean = sum / ROLLS;
  return { mean, error: Math.sqrt((squares / ROLLS - mean ** 2) / ROLLS) };
}

export default async () => {
  const question = shotgunQuestion();
  let exact;
  const start = performance.now();
  for (let repeats = 0; repeats < REPEATS; repeats++) exact = attackOdds(question).expectedDamage;
  const middle = performance.now();
  const { mean, error } = estimate(question);
  const [each, rolled] = [(middle - start) / REPEATS, performance.now() - middle];
  return [
    {
      measure: "Odds: one attack with dodge and armor, exact and uncached (mean of 1,000)",
      result: `${each.toFixed(3)} ms`,
      target: "under 1 ms",
      met: each < 1,
    },
    {
      measure: "Odds: against 10,000 attacks rolled by rpg-dice-roller",
      result: `${Math.round(rolled / each).toLocaleString("en")} times faster (${rolled.toFixed(0)} ms)`,
      target: "100 times or more",
      met: rolled / each >= 100,
    },
    {
      measure: "Odds: the expected damage, exact and from those rolls",
      result: `${exact.toFixed(2)} and ${mean.toFixed(2)}`,
      target: `within ${(3 * error).toFixed(2)} (three standard errors)`,
      met: Math.abs(exact - mean) <= 3 * error,
    },
  ];
};
