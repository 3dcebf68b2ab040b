import { catalogue, itemAt } from "../../../data/catalogue.ts";
import { isItem } from "../../../data/guards.ts";
import { Refusal, t } from "../../../i18n.ts";

export type Granter = Item.OfType<"role" | "ability">;

/** Each line gives one of its items. An ability's lines have one item each. */
function linesOf(granter: unknown): string[][] {
  if (isItem(granter, "role")) return granter.system.grants.map(({ options }) => [...options]);
  return isItem(granter, "ability") ? granter.system.grants.map((uuid) => [uuid]) : [];
}

function store(granter: Granter, lines: string[][]): Promise<unknown> {
  const filled = lines.filter((line) => line.length > 0);
  const grants = granter.type === "role" ? filled.map((options) => ({ options })) : filled.flat();
  const changes: object = { system: { grants } };
  return granter.update(changes);
}

/** Neither can grant a role, and an ability cannot grant an ability, so grants never loop. */
const mayGrant = (granter: Granter, type: string): boolean => type !== "role" && type !== granter.type;

/** Adds an item as an alternative on a role's line, or as a new line. */
export async function addGrant(granter: Granter, uuid: unknown, line?: number): Promise<unknown> {
  const item = typeof uuid === "string" && (await itemAt(uuid));
  if (!item) throw new Refusal("grantNotItem");
  if (item.parent) throw new Refusal("grantCarried", { item: item.name });
  if (!mayGrant(granter, item.type)) throw new Refusal("grantLoops", { item: item.name, granter: granter.name });
  const lines = linesOf(granter);
  const options = line === undefined ? undefined : lines[line];
  if (options?.includes(item.uuid)) throw new Refusal("grantTwice", { item: item.name });
  if (options) options.push(item.uuid);
  else lines.push([item.uuid]);
  return store(granter, lines);
}

export function removeGrant(granter: Granter, line: number, option: number): Promise<unknown> {
  const lines = linesOf(granter);
  lines[line]?.splice(option, 1);
  return store(granter, lines);
}

/** The context of templates/item/grants.hbs. */
export async function grantsOf(granter: Granter) {
  const named = async (uuid: string) => ({ name: (await itemAt(uuid))?.name ?? t("Sheet.missingItem") });
  const lines = linesOf(granter).map(async (line) => ({ options: await Promise.all(line.map(named)) }));
  return {
    lines: await Promise.all(lines),
    hint: t(`Sheet.grantHint.${granter.type}`),
    choices: granter.type === "role",
    offers: catalogue().filter(({ type }) => mayGrant(granter, type)),
  };
}
