import { asData, asList, asText, type Data } from "../../common/objects.ts";
import { CONFIG } from "../config.ts";

const MOST_DICE = 999;

export abstract class RollTerm {
  _evaluated = false;
  constructor(readonly options: Data = {}) {}

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return asText(this.options.flavor);
  }
  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }
  toJSON(): Data {
    const { _evaluated: evaluated, ...own } = Object.fromEntries(Object.entries(this));
    return { class: this.constructor.name, evaluated, ...own };
  }
}

export class OperatorTerm extends RollTerm {
  readonly operator: string;
  constructor({ operator, options }: Data) {
    super(asData(options));
    this.operator = asText(operator);
  }
  get expression(): string {
    return ` ${this.operator} `;
  }
  get total(): string {
    return this.expression;
  }
}

export class NumericTerm extends RollTerm {
  readonly number: number;
  constructor({ number, options }: Data) {
    super(asData(options));
    this.number = Number(number);
  }
  get expression(): string {
    return String(this.number);
  }
  get total(): number {
    return this.number;
  }
}

export class DiceTerm extends RollTerm {
  readonly number: number;
  readonly faces: number;
  readonly modifiers: string[] = [];
  readonly results: { result: number; active: boolean }[];

  constructor({ number = 1, faces = 6, results, options }: Data) {
    super(asData(options));
    [this.number, this.faces] = [Number(number), Number(faces)];
    this.results = asList(results).map(({ result, active }) => ({ result: Number(result), active: active !== false }));
  }
  get expression(): string {
    return `${this.number}d${this.faces}`;
  }
  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }
  randomFace(): number {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }
  rollAll({ minimize = false, maximize = false }): void {
    if (this.number > MOST_DICE)
      throw new Error(`You may not evaluate a DiceTerm with more than ${MOST_DICE} results.`);
    while (this.results.length < this.number) {
      this.results.push({ result: minimize ? 1 : maximize ? this.faces : this.randomFace(), active: true });
    }
  }
}

export class Die extends DiceTerm {}

export function termFromData(data: Data): RollTerm {
  const kind = [Die, NumericTerm, OperatorTerm].find(({ name }) => name === data.class);
  if (!kind) throw new Error(`The practice table has no roll term named ${asText(data.class)}.`);
  return Object.assign(new kind(data), { _evaluated: Boolean(data.evaluated) });
}

const TERM = /^\s*([-+\s]*)(?:(\d*)d(\d+)|(\d+(?:\.\d+)?))(?:\[([^[\]]*)\])?\s*/i;

/** Sums of dice and numbers, each with an optional [flavor]. Nothing else of Foundry's grammar is imitated. */
export function parseTerms(formula: string): RollTerm[] {
  const terms: RollTerm[] = [];
  for (let rest = formula.trim(); rest;) {
    const [matched, signs = "", count, faces, number, flavor] = TERM.exec(rest) ?? [];
    if (!matched || (terms.length && !signs)) throw new Error(`The practice table cannot roll "${formula}".`);
    const operator = signs.split("-").length % 2 ? "+" : "-";
    if (terms.length || operator === "-") terms.push(new OperatorTerm({ operator }));
    const options = flavor ? { flavor } : {};
    terms.push(faces ? new Die({ number: count || 1, faces, options }) : new NumericTerm({ number, options }));
    rest = rest.slice(matched.length);
  }
  return terms;
}
