import { SIGHT } from "../../../src/rules/combat/geometry.ts";
import { applyChanges, asData, asText, isData, mapValues, type Data } from "../../../table/common/objects.ts";
import { CONST } from "../../../table/data/constants.ts";
import { expandAnatomy } from "./anatomy.ts";
import { stableId } from "./ids.ts";
import type { Find } from "./sources.ts";

const { TOKEN_DISPLAY_MODES: DISPLAY, TOKEN_DISPOSITIONS: DISPOSITION } = CONST;

const TOKENS: Record<string, Data> = {
  character: {
    actorLink: true,
    disposition: DISPOSITION.FRIENDLY,
    displayName: DISPLAY.HOVER,
    displayBars: DISPLAY.OWNER,
    sight: { enabled: true, range: SIGHT.feetInDark },
  },
  npc: {
    actorLink: false,
    disposition: DISPOSITION.HOSTILE,
    displayName: DISPLAY.OWNER_HOVER,
    displayBars: DISPLAY.OWNER,
    sight: { enabled: false, range: SIGHT.feetInDark },
  },
  container: { actorLink: false, disposition: DISPOSITION.NEUTRAL, displayName: DISPLAY.HOVER },
};

export const merged = (base: unknown, changes: unknown): Data => asData(applyChanges(base, changes ?? {}));

/** A gauge that gives only its maximum starts full. */
function filled(value: unknown): unknown {
  if (!isData(value)) return value;
  const keys = Object.keys(value);
  return keys.length === 1 && keys[0] === "max" ? { value: value.max, max: value.max } : mapValues(value, filled);
}

/** A firearm that does not say what it holds takes one full load of its ammunition. */
export function expandItem(item: Data, find: Find): Data {
  const system = asData(filled(item.system));
  if (item.type === "firearm" && system.ammunition) {
    const { rounds } = asData(find("Item", asText(system.ammunition), "ammunition").system);
    system.loaded ??= rounds;
  }
  return { ...item, system };
}

/** An entry is a key; or `{key, type?, count?, …overrides}`; or, without a key, a whole item. */
function carried(entry: unknown, find: Find): Data[] {
  const { key, count = 1, ...own } = isData(entry) ? entry : { key: entry };
  if (key === undefined) return [expandItem(own, find)];
  const { folder: _folder, ...item } = find("Item", asText(key), asText(own.type) || undefined);
  return Array.from({ length: Number(count) }, () => merged(item, { ...own, system: filled(own.system) }));
}

/** A ready character holds only what its role gives, and a change of role takes that away. */
function issued(items: Data[]): Data[] {
  const role = items.find(({ type }) => type === "role");
  const flags = { terminals: { grantedBy: asData(role?.system).key } };
  return role ? items.map((item) => (item === role ? item : merged(item, { flags }))) : items;
}

export function expandActor(actor: Data, find: Find): Data {
  const entries: unknown[] = Array.isArray(actor.items) ? actor.items : [];
  const items = issued(entries.flatMap((entry) => carried(entry, find)));
  const token = { name: actor.name, texture: { src: actor.img }, lockRotation: true, ...TOKENS[asText(actor.type)] };
  return {
    // Without it, a player's double click would not open it.
    ...(actor.type === "container" && { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED } }),
    ...actor,
    system: filled(expandAnatomy(asData(actor.system ?? {}))),
    prototypeToken: merged(token, actor.prototypeToken),
    items: items.map((item, index) => ({ ...item, _id: stableId(actor._id, index), sort: index })),
  };
}
