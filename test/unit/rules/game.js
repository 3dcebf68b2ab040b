import { expandAnatomy } from "../../../scripts/build/packs/anatomy.ts";
import { merged } from "../../../scripts/build/packs/creatures.ts";
import { stableId } from "../../../scripts/build/packs/ids.ts";
import { entrantOf, openFight } from "../../../scripts/forecast/cast.ts";
import { blowAt, blowsIn } from "../../../src/rules/combat/attack-record.ts";
import { refiled } from "../../../src/rules/combat/filing.ts";
import { feetFor } from "../../../src/rules/combat/ground.ts";
import { Log } from "../../../src/rules/combat/log.ts";
import { resolve } from "../../../src/rules/combat/resolve.ts";
import { coverOf } from "../../../src/rules/combat/walls.ts";
import { UNARMED } from "../../../src/rules/combat/weapon.ts";
import { triggersOf } from "../../../src/rules/creature/ammunition.ts";
import { NO_CHOICES } from "../../../src/rules/dice/check.ts";
import { rolledWith } from "../../../src/rules/dice/rolling.ts";
import { Battle } from "../../../src/rules/forecast/battle.ts";
import { DEFAULT_FIGHT } from "../../../src/rules/house.ts";
import { remembered } from "../../mutation/remembered.js";
import { library } from "./support.js";

/** An item is the key of one in a pack, `[key, system]` to change it, or its whole data. Armor is worn. */
function itemSource(given, index) {
  const [key, system] = [given].flat();
  const item = typeof key === "string" ? library.find("Item", key) : key;
  const worn = item.type === "armor" && { equipped: true };
  return merged(item, { _id: stableId("test", `${index}`), system: { ...worn, ...system } });
}

/** An entrant read through the system's own data models. Its body is written as in the packs. */
export const entrantFrom = remembered((name, given = {}) => {
  const { at: [x, y] = [0, 0], type = "npc", side = "enemies", items = [], ...system } = given;
  return entrantOf({ name, type, system: expandAnatomy(system), items: items.map(itemSource) }, side, { x, y });
});

export const ability = (name, ...powers) => ({ name, type: "ability", system: { powers } });

/** A wall between two corners of squares. Square 0,0 has the corners 0,0 and 1,1. */
export const wall = ([x1, y1], [x2, y2], kind = {}) => ({
  from: { x: x1 - 0.5, y: y1 - 0.5 },
  to: { x: x2 - 0.5, y: y2 - 0.5 },
  move: true,
  sight: "opaque",
  ...kind,
});

/** The resolver as play uses it, with cards that remember and characters who are asked, but on a field of squares. */
export class Game extends Battle {
  unattended = false;
  cards = [];
  /** The faces that the next dice show. After them every die shows `rest`, or its highest face. */
  faces = [];
  rest = 1;
  /** The names of the dice that the last card threw. A request may bring its own faces for these. */
  named = [];
  /** Who has been deleted, and who is on no map. */
  deleted = [];
  offMap = [];
  #serial = 0;

  constructor(cast, { walls = [], diagonal = 1, ...rulings } = {}) {
    const entrants = Object.entries(cast).map(([name, given]) => {
      const entrant = entrantFrom(name, given);
      Object.assign(entrant.fighter, { token: name, subject: { uuid: name, name, concealed: false } });
      return entrant;
    });
    const setup = openFight(entrants, 1);
    super({
      ...setup,
      ground: { ...setup.ground, walls, diagonal },
      rulings: { ...DEFAULT_FIGHT, dodgeStep: false, ...rulings },
    });
    this.roll = (sides) => this.faces.shift() ?? Math.min(this.rest, sides);
    for (const one of this.contestants) {
      one.reset();
      this[one.fighter.token] = one.fighter;
    }
  }

  dice(...faces) {
    this.faces = faces;
    return this;
  }

  /** The field itself looks for grips only once its own log has told of one. */
  heldBy({ subject }) {
    const holds = ({ conditions }) => conditions.some(({ grip }) => grip?.uuid === subject.uuid);
    return this.contestants.map(({ fighter }) => fighter).filter(holds);
  }

  fighter(uuid) {
    return this.deleted.includes(uuid) ? null : super.fighter(uuid);
  }

  spotsOf(fighter) {
    return this.offMap.includes(fighter.subject.uuid) ? [] : super.spotsOf(fighter);
  }

  *#noted(rolling) {
    this.named = [];
    for (let step = rolling.next(); ; step = rolling.next(yield step.value)) {
      if (step.done) return step.value;
      if (step.value.name) this.named.push(step.value.name);
    }
  }

  #write(card, order) {
    const others = this.cards.filter((other) => other !== card);
    const steps = others.flatMap(({ id, history }) => history.map((step) => ({ ...step, card: id })));
    this.log = new Log(() => ++this.#serial);
    this.past = { steps: card.history, events: card.entries, since: (at) => steps.filter((step) => step.at >= at) };
    const { attack, volley } = rolledWith(this.roll, this.#noted(resolve(order, this)));
    for (const other of others)
      if (this.log.revised.has(other.id)) Object.assign(other, refiled(other, this.log, other.id));
    if (!this.cards.includes(card)) this.cards.push(card);
    return Object.assign(card, refiled(card, this.log), attack && { attack }, volley && { volley });
  }

  /** Each of these returns its card: `{ entries, history, attack }`. */
  act(name, deed) {
    return this.#write({ id: `card ${this.cards.length}`, entries: [], history: [] }, { ...deed, who: this[name] });
  }

  rule(card, ruling) {
    return this.#write(card, ruling);
  }

  answer(card, answer, victim = card.attack.victims[0].subject.uuid) {
    const attack = structuredClone(card.attack);
    return Object.assign(this.#write(card, { ...answer, blows: [blowAt(blowsIn([attack]), victim)] }), { attack });
  }

  volley(names, target) {
    const attackers = names.map((name) => ({ who: this[name], aim: this.aim(name, target) }));
    const card = { id: `card ${this.cards.length}`, entries: [], history: [] };
    return this.#write(card, { type: "volley", target: this[target], attackers });
  }

  undo(card) {
    return this.rule(card, { type: "undo" });
  }

  correct(card, changes) {
    return this.answer(card, {
      type: "correct",
      hit: true,
      part: card.attack.victims[0].part,
      damage: null,
      ...changes,
    });
  }

  damage(name, part, amount, manner) {
    return this.act(name, { type: "damage", part, amount, ...manner });
  }

  sanity(name, amount) {
    return this.act(name, { type: "impact", impact: { type: "sanity", amount } });
  }

  /** With the attacker's first weapon, measured on the field. */
  aim(name, target, changes = {}) {
    const [weapon = { ...UNARMED, id: "" }] = [...this[name].guns, ...this[name].melee];
    const [from, to] = [this.squareOf(name), changes.point ? this.squareAt(changes.point) : this.squareOf(target)];
    const measured = { distance: feetFor(this, weapon, from, to), cover: coverOf(this, from, to), typed: false };
    const plain = { point: null, part: "torso", dark: false, choices: NO_CHOICES, initial: false, continues: false };
    return { weapon: weapon.id, target, trigger: triggersOf(weapon)[0], ...measured, ...plain, ...changes };
  }

  attack(name, target, changes) {
    return this.act(name, { type: "attack", aim: this.aim(name, target, changes) });
  }

  use(name, item, using = {}) {
    const power = this[name].powers.find((one) => one.item.name === item && one.trigger === "use")?.id;
    return this.act(name, { type: "use", power, target: "", point: null, part: null, risky: false, ...using });
  }

  /** A whole turn in which nothing is done. */
  pass(name) {
    return [this.act(name, { type: "turnStart" }), this.act(name, { type: "turnEnd" })];
  }

  /** Puts someone in a round of a fight: in their own turn, unless `more` says otherwise. */
  round(name, number = 1, more = {}) {
    this[name].turn = { round: `fight ${number}`, own: true, ...more };
    return this;
  }

  move(name, x, y) {
    this.contestantAt(name).square = this.squareAt({ x, y });
    return this;
  }

  placeOf(name) {
    const { x, y } = this.squareOf(name);
    return [x, y];
  }

  squareOf(name) {
    return this.contestantAt(name).square;
  }

  left(name, part = "torso") {
    return this[name].body[part].value;
  }
}

export const told = ({ entries }) => entries.map(({ type }) => type);
export const eventsOf = ({ entries }, type) => entries.filter((event) => event.type === type);
export const warnings = (card) => eventsOf(card, "warning").map(({ warning }) => warning);

/** The refusal that something meets, as its key and its values, or null. */
export function refusal(act) {
  try {
    act();
  } catch (error) {
    if (error.key === undefined) throw error;
    return Object.keys(error.values).length > 0 ? [error.key, error.values] : error.key;
  }
  return null;
}
