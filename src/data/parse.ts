import * as v from "valibot";
import { Refusal } from "../i18n.ts";

/** Reads untrusted data, or refuses it by the name of the field that is wrong. */
export function parse<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Refusal("badValue", { field: v.getDotPath(issue) ?? "", value: String(issue.input).slice(0, 40) });
}
