import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

// axe cannot judge text over a gradient, so the palette is also checked by itself.

const css = readFileSync("styles/parts/theme.css", "utf8");

/** WCAG 2's relative luminance. */
function luminance(hex) {
  const [red, green, blue] = hex
    .match(/../g)
    .map((pair) => parseInt(pair, 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each(["light", "dark"])("in the %s theme, each ink has a contrast of 4.5 on each ground", (theme) => {
  const block = css.slice(css.indexOf(`.theme-${theme}`));
  const shade = (name) => luminance(new RegExp(`--tm-${name}: #(\\w{6})`).exec(block)[1]) + 0.05;
  for (const ink of ["ink", "dim", "accent", "warn", "harm", "mind"]) {
    for (const ground of ["paper", "panel", "wash"]) {
      const ratio = shade(ink) / shade(ground);
      expect(Math.max(ratio, 1 / ratio), `${ink} on ${ground}`).toBeGreaterThanOrEqual(4.5);
    }
  }
});
