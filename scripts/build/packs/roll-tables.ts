import { sum } from "../../../src/rules/basics.ts";
import { HUMAN_HIT_FACES } from "../../../src/rules/creature/body.ts";
import { PARTS } from "../../../src/rules/creature/parts.ts";
import { FEARS } from "../../../src/rules/creature/sanity.ts";
import { asData, asList, asText, type Data } from "../../../table/common/objects.ts";
import { stableId } from "./ids.ts";
import { english } from "./words.ts";

/** The tables that the system also rolls by itself. They are made from its rules, so the two cannot differ. */
const FROM_RULES: Record<string, (descriptions: Data) => Data[]> = {
  fears: (descriptions) => FEARS.map((fear) => ({ name: english(`Fear.${fear}`), description: descriptions[fear] })),
  parts: () => PARTS.map((part) => ({ name: english(`Part.${part}`), weight: HUMAN_HIT_FACES[part] })),
};

function rowsOf(results: unknown): Data[] {
  if (Array.isArray(results)) return asList(results);
  const { from, descriptions } = asData(results);
  const generate = FROM_RULES[asText(from)];
  if (!generate) throw new Error(`results must be a list, or come from ${Object.keys(FROM_RULES).join(" or ")}.`);
  return generate(asData(descriptions));
}

/** The ranges and the die follow from the order and weight of the results. */
export function expandRollTable(table: Data): Data {
  const rows = rowsOf(table.results);
  const weights = rows.map(({ weight = 1 }) => Number(weight));
  const results = rows.map((row, index) => ({
    _id: stableId(table._id, index),
    type: row.documentUuid ? "document" : "text",
    img: table.img,
    range: [sum(weights.slice(0, index)) + 1, sum(weights.slice(0, index + 1))],
    ...row,
  }));
  return { ...table, formula: `1d${sum(weights)}`, results };
}
