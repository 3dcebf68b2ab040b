import { asText, isId } from "../../common/objects.ts";
import { Color } from "../utils.ts";
import { DataField, type FieldOptions } from "./data-field.ts";

export class BooleanField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, initial: false };
  }
  protected override cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true };
  }
  constructor(options: FieldOptions = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }
  protected override cast(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    const { min = -Infinity, max = Infinity, step, integer } = this.options;
    let number = integer ? Math.round(Number(value)) : Number(value);
    if (step) number = Number((Math.round(number / step) * step).toFixed(8));
    return Math.min(max, Math.max(min, number));
  }
  protected override problem(value: unknown): string | undefined {
    if (typeof value !== "number" || !Number.isFinite(value)) return "must be a finite number";
    if (this.options.positive && value <= 0) return "must be a positive number";
    return this.choiceProblem(value);
  }
}

export class StringField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: true, trim: true };
  }
  constructor(options: FieldOptions = {}) {
    super(options.choices ? { blank: false, nullable: false, ...options } : options);
  }
  protected override emptyValue(): unknown {
    return this.options.blank ? "" : undefined;
  }
  protected override cast(value: unknown): unknown {
    if (typeof value === "object") return value;
    const text = this.options.trim ? asText(value).trim() : asText(value);
    return text === "" && !this.options.blank && this.nullable ? null : text;
  }
  protected override problem(value: unknown): string | undefined {
    if (typeof value !== "string") return "must be a string";
    if (value === "") return this.options.blank ? undefined : "may not be a blank string";
    return this.choiceProblem(value) ?? this.formatProblem(value);
  }
  protected formatProblem(_text: string): string | undefined {
    return undefined;
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
}

class ReferenceField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, nullable: true, blank: false };
  }
}

const EXTENSIONS: Record<string, RegExp> = {
  IMAGE: /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i,
  VIDEO: /\.(m4v|mp4|ogv|webm)(\?.*)?$/i,
  AUDIO: /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)(\?.*)?$/i,
};

export class FilePathField extends ReferenceField {
  constructor(options: FieldOptions = {}) {
    super(options);
    if (!options.categories?.length) throw new Error("A FilePathField must name its categories.");
  }
  protected override formatProblem(path: string): string | undefined {
    const fits = this.options.categories?.some((category) => EXTENSIONS[category]?.test(path));
    return fits ? undefined : "does not have a valid file extension";
  }
}

export class ColorField extends ReferenceField {
  override initialize(value: unknown): unknown {
    return value ? Color.from(value) : value;
  }
  override toObject(value: unknown): unknown {
    return value instanceof Color ? value.css : value;
  }
  protected override cast(value: unknown): unknown {
    return super.cast(this.toObject(value));
  }
  protected override formatProblem(text: string): string | undefined {
    return /^#[0-9a-f]{6}$/i.test(text) ? undefined : "must be a valid color string";
  }
}

export class DocumentIdField extends ReferenceField {
  protected override cast(value: unknown): unknown {
    return super.cast(typeof value === "object" && value && "_id" in value ? value._id : value);
  }
  protected override formatProblem(id: string): string | undefined {
    return isId(id) ? undefined : "must be a valid 16-character alphanumeric ID";
  }
}

export class DocumentUUIDField extends ReferenceField {
  protected override formatProblem(uuid: string): string | undefined {
    const parts = uuid.replace(/^Compendium\.[^.]+\.[^.]+\./, "").split(".");
    if (parts.length % 2 || !isId(parts.at(-1))) return "must be a valid UUID";
    const { type, embedded } = this.options;
    if (type && parts.at(-2) !== type) return `must be the UUID of a ${type}`;
    if (embedded === undefined || embedded === parts.length > 2) return undefined;
    return `must ${embedded ? "" : "not "}be the UUID of an embedded document`;
  }
}
