import { afterAll, afterEach, expect } from "vitest";
import { closeTables, takeAllErrors } from "./table.js";

function expectNoErrors() {
  const errors = takeAllErrors();
  expect(errors, `errors in the browser: ${errors[0]}`).toEqual([]);
}

afterEach(expectNoErrors);
afterAll(async () => {
  await closeTables();
  expectNoErrors();
});
