// Stands in for `yaml` in the bundle of the rules' tests, so that loading it again does not parse the packs again.
import { parse as parseAfresh } from "yaml";

const parsed = new Map();

export function parse(text) {
  if (!parsed.has(text)) parsed.set(text, JSON.stringify(parseAfresh(text)));
  return JSON.parse(parsed.get(text));
}
