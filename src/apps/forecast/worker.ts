import { CONDITIONS } from "../../rules/creature/conditions.ts";
import { forecast, type Forecast } from "../../rules/forecast/forecast.ts";
import type { Setup } from "../../rules/forecast/setup.ts";

/** The number of fights played so far, and at last the forecast. */
export type Report = number | Forecast;

const report = (message: Report): void => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<Setup>) => {
  Object.assign(CONDITIONS, data.conditions);
  report(forecast(data, report));
});
