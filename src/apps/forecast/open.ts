import { Refusal } from "../../i18n.ts";

/** Opens the window and resolves to its first forecast, or to null if there is none. It lists hidden tokens. */
export async function openForecast() {
  if (!game.user.isGM) throw new Refusal("Forecast.notGM");
  return (await import("./window.ts")).forecastWindow.open();
}
