import { afterAll, afterEach, expect } from "vitest";
import { closeTables, takeAllErrors } from "./table.js";

const expectNoErrors = () => expect(takeAllErrors(), "errors in the browser").toEqual([]);

afterEach(expectNoErrors);
afterAll(async () => {
  await closeTables();
  expectNoErrors();
});
