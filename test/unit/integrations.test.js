// Neither module runs here. These hold what we hand them to what their own source says that they do with it.
import { afterEach, describe, expect, test, vi } from "vitest";
import { checked } from "../../scripts/build/packs/validate.ts";
import { BABELE_MAPPING, registerBabele } from "../../src/integrations/babele.ts";
import { registerItemPiles } from "../../src/integrations/item-piles.ts";
import manifest from "../../system.json" with { type: "json" };
import { library } from "./rules/support.js";

const at = (data, path) => path.split(".").reduce((inner, key) => inner?.[key], data);
const packed = (kind) => library.all(kind).map((source) => checked(kind, source));
const item = (key, type) => checked("Item", library.find("Item", key, type));

/** Registers an integration, and fires the one hook that it may wait for. */
function fire(register, hook, ...args) {
  const once = vi.fn();
  vi.stubGlobal("Hooks", { once });
  register();
  expect(once.mock.calls.map(([name]) => name)).toEqual([hook]);
  once.mock.calls[0][1](...args);
}
afterEach(() => vi.unstubAllGlobals());

describe("Item Piles", () => {
  function handedOver() {
    const addSystemIntegration = vi.fn();
    vi.stubGlobal("game", { itempiles: { API: { addSystemIntegration } } });
    fire(registerItemPiles, "item-piles-ready");
    return addSystemIntegration.mock.calls[0][0];
  }

  // src/API/api.js, addSystemIntegration
  test("is given the types that it checks for, and names that exist", () => {
    const data = handedOver();
    for (const key of ["VERSION", "ITEM_QUANTITY_ATTRIBUTE", "ITEM_PRICE_ATTRIBUTE"]) expect(data[key]).toMatch(/\w/);
    expect(data.ITEM_TRANSFORMER({})).toBeTypeOf("object");
    expect(data.CURRENCIES).toEqual([]);
    expect(manifest.documentTypes.Actor).toHaveProperty(data.ACTOR_CLASS_TYPE);
    for (const kind of ["LOOT", "WEAPON", "EQUIPMENT"])
      expect(manifest.documentTypes.Item).toHaveProperty(data[`ITEM_CLASS_${kind}_TYPE`]);
  });

  // src/helpers/pile-utilities.js: a filter is a list with commas, and "true" is read as the boolean.
  test("offers things and never traits, and stacks none of them", () => {
    const { ITEM_FILTERS, UNSTACKABLE_ITEM_TYPES } = handedOver();
    const isOffered = (one) =>
      ITEM_FILTERS.every(({ path, filters }) => !filters.split(",").includes(`${at(one, path)}`));
    const offered = new Set(packed("Item").flatMap((one) => (isOffered(one) ? one.type : [])));
    expect(offered).toEqual(new Set(["ammunition", "armor", "firearm", "gear", "melee"]));
    expect(new Set(UNSTACKABLE_ITEM_TYPES)).toEqual(offered);
    expect(isOffered({ type: "firearm", system: { natural: true } })).toBe(false);
  });

  // src/helpers/transaction.js: the transformer's result is what is created.
  test("delivers a worn, issued vest as a plain one, with its wear", () => {
    const vest = item("riot-vest");
    Object.assign(vest.system, { equipped: true, durability: { value: 2, max: 5 } });
    vest.flags = { terminals: { grantedBy: "agent" }, "item-piles": { item: { notForSale: true } } };
    const { system, flags } = handedOver().ITEM_TRANSFORMER(vest);
    expect(system).toEqual({ ...vest.system, equipped: false });
    expect(flags).toEqual({ ...vest.flags, terminals: {} });
  });
});

describe("Babele", () => {
  test("is given the folder and the mapping during its own hook", () => {
    const babele = { setSystemTranslationsDir: vi.fn(), registerMapping: vi.fn() };
    fire(registerBabele, "babele.init", babele);
    expect(babele.setSystemTranslationsDir).toHaveBeenCalledWith("assets/translations");
    expect(babele.registerMapping).toHaveBeenCalledWith(BABELE_MAPPING);
  });

  // module/script/mapping/field-mapping.js: a path that is missing, or that holds another type, is skipped in silence.
  test.each(["Actor", "Item"])("finds words at every path of a packed %s", (kind) => {
    const tailed = { name: "Rat", type: "npc", system: { addedParts: { tail: { name: "Tail" } } } };
    const documents = [...packed(kind), checked("Actor", tailed)];
    for (const [name, rule] of Object.entries(BABELE_MAPPING[kind])) {
      const found = documents.map((document) => at(document, rule.path ?? rule)).filter((value) => value !== undefined);
      if (rule.path) expect(found.every(Array.isArray), name).toBe(rule.container === "array");
      const words = rule.path ? found.flatMap(Object.values).flatMap((entry) => entry[rule.mapping.name] ?? []) : found;
      expect(new Set(words.map((word) => typeof word)), name).toEqual(new Set(["string"]));
    }
  });

  test.each(["Actor", "Item", "JournalEntryPage"])("maps every rich text of an %s", (kind) => {
    const paths = Object.values(BABELE_MAPPING[kind]).flatMap((rule) =>
      rule.path ? Object.values(rule.mapping).map((field) => `${rule.path}.*.${field}`) : rule,
    );
    const texts = Object.values(manifest.documentTypes[kind]).flatMap(({ htmlFields = [] }) => htmlFields);
    expect(paths).toEqual(expect.arrayContaining(texts.map((field) => `system.${field}`)));
  });
});
