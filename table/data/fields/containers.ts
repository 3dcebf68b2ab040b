import { asData, deepClone, isData, mapValues, type Data } from "../../common/objects.ts";
import { DataField, type FieldContext, type FieldOptions } from "./data-field.ts";

export type Schema = Record<string, DataField>;

const below = (path: string, key: string | number) => (path ? `${path}.${key}` : String(key));

/** A model stands for its source wherever plain data is expected. */
export function plain(value: unknown): unknown {
  const isModel = typeof value === "object" && value !== null && "toObject" in value;
  return isModel && typeof value.toObject === "function" ? value.toObject() : value;
}

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
  override initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }
  protected override emptyValue(): unknown {
    return {};
  }
  protected override cast(value: unknown, _context: FieldContext): unknown {
    return asData(plain(value));
  }
}

export class SchemaField extends ObjectField {
  readonly fields: Schema;

  constructor(fields: Schema, options: FieldOptions = {}) {
    super(options);
    this.fields = mapValues(fields, (field, name) => this.adopt(field, name));
  }
  keys(): string[] {
    return Object.keys(this.fields);
  }
  values(): DataField[] {
    return Object.values(this.fields);
  }
  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }
  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }
  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }
  getField(path: string | string[]): DataField | undefined {
    const step = (field: DataField | undefined, key: string) => {
      if (field instanceof SchemaField) return field.get(key);
      return field instanceof ArrayField || field instanceof TypedObjectField ? field.element : undefined;
    };
    return (typeof path === "string" ? path.split(".") : path).reduce<DataField | undefined>(step, this);
  }
  override initialize(value: unknown, model: object): unknown {
    return isData(value) ? mapValues(this.fields, (field, name) => field.initialize(value[name], model)) : value;
  }
  override toObject(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    return mapValues(this.fields, (field, name) => field.toObject(Reflect.get(value, name)));
  }
  protected override cast(value: unknown, context: FieldContext): Data {
    const given = asData(plain(value));
    const inner = { source: context.source ?? given };
    const cleaned = this.entries().map(([name, field]) => [name, field.clean(given[name], inner)] as const);
    return Object.fromEntries(cleaned.filter(([, entry]) => entry !== undefined));
  }
  protected override innerProblems(value: unknown, path: string, context: FieldContext): string[] {
    return this.entries().flatMap(([name, field]) => field.problems(asData(value)[name], below(path, name), context));
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }
  override initialize(value: unknown, model: object): unknown {
    return isData(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }
  override toObject(value: unknown): unknown {
    return isData(value) ? mapValues(value, (entry) => this.element.toObject(entry)) : value;
  }
  protected override cast(value: unknown, context: FieldContext): Data {
    const kept = Object.entries(asData(value)).filter(([key]) => this.options.validateKey?.(key) !== false);
    return mapValues(Object.fromEntries(kept), (entry) => this.element.clean(entry, context));
  }
  protected override innerProblems(value: unknown, path: string, context: FieldContext): string[] {
    return Object.entries(asData(value)).flatMap(([key, one]) => this.element.problems(one, below(path, key), context));
  }
}

function listOf(value: unknown): unknown[] {
  if (Array.isArray(value) || value instanceof Set) return [...value];
  // A form sends a list as an object with numbered keys.
  if (isData(value)) return Object.entries(value).flatMap(([key, entry]) => (/^\d+$/.test(key) ? [entry] : []));
  return [value];
}

export class ArrayField extends DataField {
  readonly element: DataField;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }
  override initialize(value: unknown, model: object): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }
  override toObject(value: unknown): unknown {
    return value ? listOf(value).map((entry) => this.element.toObject(entry)) : value;
  }
  protected override emptyValue(): unknown {
    return [];
  }
  protected override cast(value: unknown, context: FieldContext): unknown[] {
    return listOf(value).map((entry) => this.element.clean(entry, context));
  }
  protected override problem(value: unknown): string | undefined {
    const { min = 0, max = Infinity } = this.options;
    const { length } = listOf(value);
    return length < min || length > max ? `must have between ${min} and ${max} elements` : undefined;
  }
  protected override innerProblems(value: unknown, path: string, context: FieldContext): string[] {
    return listOf(value).flatMap((entry, index) => this.element.problems(entry, below(path, index), context));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: object): unknown {
    return value ? new Set(listOf(super.initialize(value, model))) : value;
  }
}
