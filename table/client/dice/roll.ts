import { asData, asList, asText, type Data } from "../../common/objects.ts";
import { strictInstances } from "../../data/strict.ts";
import { getProperty } from "../../data/utils.ts";
import { currentMode, modeOption } from "../chat-modes.ts";
import { CONFIG } from "../config.ts";
import { documentClass } from "../documents/client-document.ts";
import { h } from "../dom.ts";
import { DiceTerm, OperatorTerm, parseTerms, termFromData, type RollTerm } from "./terms.ts";

export class Roll {
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined = undefined;

  constructor(
    formula = "",
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.terms = parseTerms(Roll.replaceFormulaData(formula, data));
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Data): string {
    return formula.replace(/@([\w.]+)/g, (_, path: string) => asText(getProperty(data, path) ?? 0));
  }

  static validate(formula: string): boolean {
    try {
      return new Roll(formula).terms.length > 0;
    } catch {
      return false;
    }
  }

  /** A subclass must be in CONFIG.Dice.rolls to be rebuilt (community wiki, api/roll). */
  static fromData(data: Data): Roll {
    const kind = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!kind) throw new Error(`Unable to recreate a ${asText(data.class)}: it is not in CONFIG.Dice.rolls.`);
    const state = { terms: asList(data.terms).map(termFromData), _evaluated: data.evaluated, _total: data.total };
    return Object.assign(new kind(asText(data.formula), {}, asData(data.options)), state);
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }

  get formula(): string {
    return this.terms.reduce((text, term) => text + term.formula, "").trim();
  }
  get result(): string {
    return this.terms.reduce((text, term) => text + asText(term.total), "").trim();
  }
  get total(): number | undefined {
    return this._total;
  }
  get dice(): DiceTerm[] {
    return this.terms.filter((term) => term instanceof DiceTerm);
  }
  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  async evaluate(options = {}): Promise<this> {
    return this.#evaluate(options);
  }

  roll(options = {}): Promise<this> {
    return this.evaluate(options);
  }

  evaluateSync(options: { minimize?: boolean; maximize?: boolean } = {}): this {
    if (this.isDeterministic || options.minimize || options.maximize) return this.#evaluate(options);
    throw new Error("A roll with dice cannot be evaluated synchronously.");
  }

  #evaluate(options: object): this {
    if (this._evaluated) throw new Error(`The roll "${this.formula}" has already been evaluated.`);
    let [total, sign] = [0, 1];
    for (const term of this.terms) {
      if (term instanceof DiceTerm) term.rollAll(options);
      term._evaluated = true;
      if (term instanceof OperatorTerm) sign = term.operator === "-" ? -1 : 1;
      else total += sign * Number(term.total);
    }
    return Object.assign(this, { _evaluated: true, _total: total });
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const faces = this.dice.flatMap((die) => die.values).join(" · ");
    const formula = h("div", { class: "dice-formula" }, isPrivate ? "???" : this.formula);
    const tooltip = !isPrivate && h("div", { class: "dice-tooltip" }, faces);
    const total = h("h4", { class: "dice-total" }, isPrivate ? "?" : String(this.total));
    return h("div", { class: "dice-roll" }, h("div", { class: "dice-result" }, formula, tooltip, total)).outerHTML;
  }

  async toMessage(data: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const message = { content: String(this.total), ...data, rolls: [this] };
    if (!create) return message;
    const mode = options[modeOption()] ?? currentMode();
    return documentClass("ChatMessage").create(message, { ...options, [modeOption()]: mode });
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}

strictInstances(Roll);
