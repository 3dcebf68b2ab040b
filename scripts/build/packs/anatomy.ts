import { full, recordOf } from "../../../src/rules/basics.ts";
import { BODY_PLANS } from "../../../src/rules/creature/body-plans.ts";
import { isKeyForAdded, isStandardPart, PART_LIMITS, PARTS } from "../../../src/rules/creature/parts.ts";
import { asData, asText, isData, type Data } from "../../../table/common/objects.ts";

const PLANS: Partial<Record<string, readonly string[]>> = { ...BODY_PLANS, none: [] };

/**
 * `plan` says which standard parts a creature has: a body plan, or `none` for only those that `body` lists. Each entry
 * of `body` is hit points, or `{max, faces, name, vital, weak, armor, inward, impairs}`. Any other key adds a part.
 */
export function expandAnatomy({ plan, body: listed = {}, ...system }: Data): Data {
  const kept = PLANS[asText(plan ?? "human")];
  if (!kept) throw new Error(`There is no body plan "${asText(plan)}". Use one of ${Object.keys(PLANS).join(", ")}.`);
  const lacking = PARTS.filter((part) => !kept.includes(part));
  const body: Data = recordOf(lacking, () => full(0));
  const [hitFaces, anatomy, addedParts]: [Data, Data, Data] = [{ ...asData(system.hitFaces ?? {}) }, {}, {}];

  for (const [part, entry] of Object.entries(asData(listed))) {
    const { max, value = max, faces, ...traits }: Data = isData(entry) ? entry : { max: entry };
    if (isStandardPart(part)) {
      if (max !== undefined) body[part] = { value, max };
      else if (value !== undefined) body[part] = { value };
      else delete body[part];
      if (faces !== undefined) hitFaces[part] = faces;
      if (Object.keys(traits).length > 0) anatomy[part] = traits;
    } else if (isKeyForAdded(part) && max) {
      addedParts[part] = { value, max, ...(faces !== undefined && { faces }), ...traits };
    } else throw new Error(`The added part "${part}" needs hit points, and a key such as leftClaw.`);
  }

  const parts = [...PARTS.filter((part) => asData(body[part] ?? {}).max !== 0), ...Object.keys(addedParts)];
  if (parts.length > PART_LIMITS.parts) throw new Error(`A body has at most ${PART_LIMITS.parts} parts.`);
  for (const [part, traits] of Object.entries({ ...anatomy, ...addedParts })) {
    const inward = asText(asData(traits).inward ?? "");
    if (inward && !parts.includes(inward))
      throw new Error(`"${part}" leads inward to "${inward}", which is not there.`);
  }
  const given = Object.entries({ body, hitFaces, anatomy, addedParts }).filter(([, data]) => Object.keys(data).length);
  return { ...system, ...(plan !== undefined && { plan }), ...Object.fromEntries(given) };
}
