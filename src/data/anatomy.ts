import { t } from "../i18n.ts";
import { LIMITS, recordOf, type Gauge } from "../rules/basics.ts";
import { PLAN_CHOICES, type Plan } from "../rules/creature/body-plans.ts";
import { HUMAN_HIT_FACES, type Anatomy } from "../rules/creature/body.ts";
import {
  ADDED_TRAITS,
  IMPAIRS,
  isKeyForAdded,
  isStandardPart,
  keyFor,
  layoutOf,
  nameFromKey,
  odditiesOf,
  ownNameOf,
  PARTS,
  STANDARD_TRAITS,
  type Part,
  type Shaped,
  type StandardPart,
  type Traits,
} from "../rules/creature/parts.ts";
import { ADDED_PART, mustHaveRoom, type PartChanges } from "../rules/creature/reshape.ts";
import { gaugePath } from "../rules/creature/state.ts";
import { HOUSE_NUMBERS } from "../rules/house.ts";
import { choice, fields, flag, gauge, text, whole } from "./fields.ts";

// A part is removed by setting its maximum to 0, and its key is never deleted: a token's delta cannot record a deletion.

function traitFields({ vital, inward, impairs }: Traits) {
  return {
    name: text(),
    vital: flag(vital),
    weak: flag(),
    armor: whole(0),
    inward: new fields.StringField({ required: true, nullable: false, blank: true, initial: inward }),
    impairs: choice(IMPAIRS, impairs),
  };
}

export function anatomySchema() {
  const added = new fields.SchemaField({
    value: whole(0),
    max: whole(0),
    faces: whole(ADDED_PART.faces, 0, LIMITS.faces),
    ...traitFields(ADDED_TRAITS),
  });
  return {
    plan: choice(PLAN_CHOICES, "auto"),
    body: new fields.SchemaField(recordOf(PARTS, (part) => gauge(HOUSE_NUMBERS.hitPoints[part]))),
    hitFaces: new fields.SchemaField(recordOf(PARTS, (part) => whole(HUMAN_HIT_FACES[part], 0, LIMITS.faces))),
    anatomy: new fields.SchemaField(
      recordOf(PARTS, (part) => new fields.SchemaField(traitFields(STANDARD_TRAITS[part]))),
    ),
    addedParts: new fields.TypedObjectField(added),
  };
}

interface StoredAnatomy extends Anatomy {
  anatomy: Record<StandardPart, Traits>;
  addedParts: Record<Part, Gauge & Traits & { faces: number }>;
}

/** Lists the added parts in `body` and `hitFaces` too, so that the rules read every part alike. */
export function prepareAnatomy(system: StoredAnatomy): void {
  const traits: Record<Part, Traits> = { ...system.anatomy };
  for (const [part, { value, max, faces, ...own }] of Object.entries(system.addedParts)) {
    if (!isKeyForAdded(part)) continue;
    system.body[part] = { value, max };
    system.hitFaces[part] = max > 0 ? faces : 0;
    traits[part] = { ...own, name: own.name || nameFromKey(part) };
  }
  system.oddities = odditiesOf(traits);
}

/** In stored data, with any changes to it. A standard part that is left out is there. */
function partCount(system: unknown, changes?: unknown): number {
  const maxOf = (path: string): unknown =>
    foundry.utils.getProperty(Object(changes), `${path}.max`) ??
    foundry.utils.getProperty(Object(system), `${path}.max`);
  const added = Object.keys({ ...Object(system).addedParts, ...Object(changes).addedParts });
  return (
    PARTS.filter((part) => maxOf(`body.${part}`) !== 0).length +
    added.filter((part) => Number(maxOf(`addedParts.${part}`)) > 0).length
  );
}

/** Refuses new data that has too many parts, or changes that would add one too many. */
export function checkPartCount(system: unknown, changes?: unknown): void {
  const count = partCount(system, changes);
  if (!changes || count > partCount(system)) mustHaveRoom(count);
}

/** Where an actor keeps one thing about a part, below `system`. */
export function partPath(part: Part, field: string): string {
  if (field === "value" || field === "max" || !isStandardPart(part)) return `${gaugePath(part)}.${field}`;
  return field === "faces" ? `hitFaces.${part}` : `anatomy.${part}.${field}`;
}

/** Changes to parts, by where an actor stores each. */
export const storedParts = (changes: PartChanges): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(changes).flatMap(([part, changed]) =>
      Object.entries(changed).map(([field, value]) => [`system.${partPath(part, field)}`, value]),
    ),
  );

/** A winged thing's arms are called wings, unless the GM has named them. */
export function planNames(creature: Shaped, plan: Plan): Record<Part, { name: string }> {
  const wing = (part: Part) => t(`Anatomy.Wing.${part}`);
  const arms = ["leftArm", "rightArm"].filter((part) => (ownNameOf(creature, part) ?? wing(part)) === wing(part));
  return recordOf(arms, (part) => ({ name: plan === "winged" ? wing(part) : "" }));
}

/** `own` is a GM's name for it, which is plain text. */
export const partName = (part: Part, own?: string): string =>
  own || (isStandardPart(part) ? t(`Part.${part}`) : nameFromKey(part));

export const partNameOn = (creature: Shaped, part: Part): string => partName(part, ownNameOf(creature, part));

/** The key of the part that goes by a name on a creature, or else the key that such a part would have, if any. */
export function partCalled(creature: Shaped, name: string): Part {
  const isIt = (part: Part) => part === name || partNameOn(creature, part).toLowerCase() === name.toLowerCase();
  const key = keyFor(name);
  return layoutOf(creature).parts.find(isIt) ?? (isStandardPart(key) || isKeyForAdded(key) ? key : "");
}
