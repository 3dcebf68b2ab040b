import { afterAll, beforeAll, expect, test } from "vitest";
import { host } from "../../../table/data/host.ts";
import { installDataLayer, validateDocument } from "../../../table/data/index.ts";

// Other files share this worker, and may have installed the system's own models.
const [manifest, documents] = [host.manifest, { ...host.documents }];
afterAll(() => {
  host.manifest = manifest;
  Object.assign(host.documents, documents);
});

let Gun;
beforeAll(() => {
  installDataLayer({ id: "test", documentTypes: { Actor: { hero: {} }, Item: { gun: {} } } });
  const { NumberField, StringField, TypedObjectField } = foundry.data.fields;
  Gun = class extends foundry.abstract.TypeDataModel {
    static defineSchema = () => ({
      rounds: new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 12, initial: 12 }),
      mode: new StringField({ required: true, choices: ["single", "stream"], initial: "single" }),
      notches: new TypedObjectField(new NumberField()),
    });
    static migrateData(data) {
      if ("bullets" in data) data.rounds = data.bullets;
      return data;
    }
  };
  CONFIG.Item.dataModels.gun = Gun;
});

test("cleaning casts, clamps and trims, and drops keys outside the schema", () => {
  const gun = new Gun({ rounds: "40.2", mode: " stream ", colour: "red" });
  expect(gun.toObject()).toEqual({ rounds: 12, mode: "stream", notches: {} });
});

test.each([{ rounds: null }, { rounds: "abc" }, { mode: "" }, { mode: "burst" }])("%o changes nothing", (bad) => {
  const gun = new Gun({ rounds: 3 });
  expect(() => gun.updateSource(bad)).toThrow(Object.keys(bad)[0]);
  expect(gun.toObject()).toEqual({ rounds: 3, mode: "single", notches: {} });
});

test("an update is migrated and merged, and gives back only what differs", () => {
  const item = new CONFIG.Item.documentClass({ name: "Gun", type: "gun", system: { notches: { a: 1, b: 2 } } });
  const difference = item.updateSource({ name: "Gun", "system.bullets": 5, "system.notches.-=a": null });
  expect(difference).toEqual({ system: { rounds: 5, notches: { "-=a": null } } });
  expect(item.system.notches).toEqual({ b: 2 });
});

test("a document is refused for an undeclared type or a bad embedded document", () => {
  expect(() => validateDocument("Item", { name: "Axe", type: "axe" })).toThrow("axe is not a valid choice");
  const items = [{ name: "Gun", type: "gun", system: { mode: "burst" } }];
  expect(() => validateDocument("Actor", { name: "Ada", type: "hero", items })).toThrow(/items\..*system\.mode/);
});

test("a member that the table lacks throws", () => {
  expect(() => foundry.utils.invented).toThrow("no foundry.utils.invented");
});
