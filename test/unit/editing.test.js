import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { amountFrom, changeList, store } from "../../src/apps/sheets/editing.ts";
import { utils } from "../../table/data/utils.ts";

beforeAll(() => {
  vi.stubGlobal("foundry", { utils });
  vi.stubGlobal("game", { i18n: { format: (key) => key } });
});
afterAll(() => vi.unstubAllGlobals());

const powers = () => [
  { radius: 5, outcomes: [{ amount: "1" }, { amount: "2" }] },
  { radius: 10, outcomes: [] },
];
const item = () => ({ _source: { system: { powers: powers(), body: { tail: { max: 4 } } } }, update: (sent) => sent });

test("a field inside a list stores the whole list, and one inside a record only itself", () => {
  const document = item();
  const changes = { "system.powers.0.outcomes.1.amount": "d6", "system.powers.1.radius": 0, "system.body.tail.max": 9 };
  expect(store(document, changes).system).toEqual({
    powers: [
      { radius: 5, outcomes: [{ amount: "1" }, { amount: "d6" }] },
      { radius: 0, outcomes: [] },
    ],
    body: { tail: { max: 9 } },
  });
  expect(document._source).toEqual(item()._source);
});

test("a list inside a list can lose an entry", () => {
  const { system } = changeList(item(), "system.powers.0.outcomes", (outcomes) => outcomes.slice(1));
  expect(system.powers.map(({ outcomes }) => outcomes)).toEqual([[{ amount: "2" }], []]);
});

test("an entry that has been deleted meanwhile is not made again", () => {
  expect(() => store(item(), { "system.powers.2.radius": 1 })).toThrow("noLongerThere");
});

test("dice that are half typed are refused as dice, and a word as a number", () => {
  expect(() => amountFrom("1d", "Amount", false)).toThrow("notDamage");
  expect(() => amountFrom("lots", "Amount", false)).toThrow("notWhole");
});
