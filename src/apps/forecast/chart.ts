import { t } from "../../i18n.ts";
import type { Forecast } from "../../rules/forecast/forecast.ts";
import { FORECAST_LIMITS, SIDES } from "../../rules/forecast/setup.ts";
import type { Estimate } from "../../rules/forecast/tally.ts";

export const counted = (number: number): string => number.toLocaleString(game.i18n.lang);

/** An interval may be lopsided, so the margin shown is its longer arm, rounded up. */
function figures({ value, low, high }: Estimate, scale = 1) {
  const written = (number: number) =>
    number.toLocaleString(game.i18n.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const margin = Math.max(high - value, value - low) * scale;
  return { value: written(value * scale), margin: written(Math.ceil(margin * 10) / 10) };
}

const bar = (label: string, chance: Estimate) => ({
  label,
  ...chance,
  text: t("Forecast.chance", figures(chance, 100)),
});
const amount = (mean: Estimate): string => t("Forecast.amount", figures(mean));

export function chartOf({ fights, seed, won, clean, unfinished, rounds, fighters }: Forecast) {
  const stalled =
    unfinished.value > 0 ? [bar(t("Forecast.unfinished", { rounds: FORECAST_LIMITS.rounds }), unfinished)] : [];
  return {
    summary: t("Forecast.summary", { chance: figures(won, 100).value, rounds: amount(rounds) }),
    method: t("Forecast.method", { fights: counted(fights), seed }),
    outcomes: [bar(t("Forecast.won"), won), bar(t("Forecast.clean"), clean), ...stalled],
    sides: SIDES.map((side) => ({
      side,
      rows: fighters
        .filter((fighter) => fighter.side === side)
        .map(({ name, down, fired }) => ({ ...bar(name, down), fired: fired.value > 0 ? amount(fired) : "0" })),
    })),
  };
}
