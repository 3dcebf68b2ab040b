import { deepClone, messageOf, type Data } from "../../common/objects.ts";

type Choices = readonly unknown[] | Data | (() => readonly unknown[] | Data);

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  label?: string;
  hint?: string;
  validate?: (value: unknown, options: Data) => unknown;
  validationError?: string;
  choices?: Choices;
  min?: number;
  max?: number;
  step?: number;
  integer?: boolean;
  positive?: boolean;
  blank?: boolean;
  trim?: boolean;
  categories?: string[];
  type?: string;
  embedded?: boolean;
  validateKey?: (key: string) => unknown;
}

/** The source of the model that a value belongs to. */
export interface FieldContext {
  source?: Data;
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  name = "";
  parent: DataField | null = null;
  readonly options: FieldOptions;

  static get _defaults(): FieldOptions {
    return { required: false, nullable: false, label: "", hint: "" };
  }

  constructor(options: FieldOptions = {}) {
    this.options = { ...new.target._defaults, ...options };
    const { validate: _validate, ...properties } = this.options;
    Object.assign(this, properties);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined || !this.required) return deepClone(this.initial);
    return this.nullable ? null : this.emptyValue();
  }

  /** `undefined` takes the initial value, and `null` does not (community wiki, api/DataModel). */
  clean(value: unknown, context: FieldContext = {}): unknown {
    const given = value === undefined ? this.getInitialValue(context.source) : value;
    return given === undefined || given === null ? given : this.cast(given, context);
  }

  /** Each thing that is wrong with a cleaned value, as "path: reason". */
  problems(value: unknown, path: string, context: FieldContext = {}): string[] {
    if (value === undefined) return this.required ? [`${path}: may not be undefined`] : [];
    if (value === null) return this.nullable ? [] : [`${path}: may not be null`];
    const problem = this.problem(value);
    if (problem) return [`${path}: ${problem}`];
    const inner = this.innerProblems(value, path, context);
    if (inner.length) return inner;
    try {
      if (this.options.validate?.(value, { ...context }) !== false) return [];
      return [`${path}: ${this.options.validationError ?? "is not a valid value"}`];
    } catch (error) {
      return [`${path}: ${messageOf(error)}`];
    }
  }

  initialize(value: unknown, _model: object): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  /** The allowed values with their labels, if the field has any. */
  listChoices(): [string, unknown][] | undefined {
    const { choices } = this.options;
    const listed = typeof choices === "function" ? choices() : choices;
    if (!listed) return undefined;
    return Array.isArray(listed) ? listed.map((choice) => [String(choice), choice]) : Object.entries(listed);
  }

  protected choiceProblem(value: string | number): string | undefined {
    const allowed = this.listChoices()?.some(([choice]) => choice === String(value)) ?? true;
    return allowed ? undefined : `${value} is not a valid choice`;
  }

  protected adopt<F extends DataField>(field: F, name: string): F {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
    if (field.parent) throw new Error(`The "${name}" field already belongs to another parent and may not be reused.`);
    return Object.assign(field, { name, parent: this });
  }

  protected emptyValue(): unknown {
    return undefined;
  }

  protected cast(value: unknown, _context: FieldContext): unknown {
    return value;
  }

  protected problem(_value: unknown): string | undefined {
    return undefined;
  }

  protected innerProblems(_value: unknown, _path: string, _context: FieldContext): string[] {
    return [];
  }
}
