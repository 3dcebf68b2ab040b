import { NO_CHOICES } from "../../../../src/rules/dice/check.ts";
import { Game as PlainGame } from "../game.js";

export { ability, told, wall } from "../game.js";

const TORSO_FACE = 5;

/** Unless its die is fixed, a random part is the torso. */
export class Game extends PlainGame {
  roll = (sides) => this.faces.shift() ?? (sides >= 20 ? TORSO_FACE : 1);
}

export const hurts = (amount, more) => ({ type: "damage", amount, part: "torso", ...more });
export const gives = (key, more) => ({ type: "condition", key, ...more });
export const shakes = (amount) => ({ type: "sanity", amount: -amount });

/** Deals 4 whenever it hits. */
export const claw = (...powers) => ({ name: "Claw", type: "melee", system: { damage: "4", powers } });

/** With every d4 on 1, a melee total is 7 and a shot's is 4. No one dodges unless told to. */
export const brawl = (items, ada = {}, thing = {}) =>
  new Game({
    Thing: { items, attributes: { manpower: 7, agility: 4 }, unaware: true, ...thing },
    Ada: { at: [1, 0], attributes: { manpower: 7, agility: 4 }, unaware: true, ...ada },
  });

export const conditionsOf = ({ conditions }) => conditions.map(({ key }) => key);
export const afflict = (game, name, key, more) =>
  game.act(name, { type: "inflict", key, turns: null, part: null, ...more });
export const questionOn = ({ entries }, name) =>
  entries.find(({ type, subject }) => type === "asked" && subject.uuid === name);

export const resist = (game, card, name, choices = NO_CHOICES) =>
  game.rule(card, { type: "resist", serial: questionOn(card, name).serial, uuid: name, choices });

export const DODGE = { type: "dodge", choices: NO_CHOICES, audience: [] };

/** Puts a fighter in its own turn, and gives a way to ask whether it has spent its action. */
export function takeTurn(fighter) {
  fighter.turn = { round: "fight 1", own: true };
  return () => fighter.acted === "fight 1";
}

/** The key of the refusal that something meets. */
export function refusalOf(act) {
  try {
    act();
  } catch (error) {
    if (error.key) return error.key;
    throw error;
  }
  return null;
}
