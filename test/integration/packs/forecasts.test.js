import { expect, test } from "vitest";
import { staleForecasts } from "../../../scripts/forecast/stale.ts";
import { library } from "../../unit/rules/support.js";

test("the enemies' ratings and the adventure's odds are current (npm run ratings rewrites them)", async () => {
  expect((await staleForecasts(library)).map(({ file }) => file)).toEqual([]);
}, 180_000);
