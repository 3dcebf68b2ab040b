import { forecast } from "../src/modes/tunnel/rules/odds.ts";
import { held, sceneWith } from "../test/unit/tunnel/support.js";

const PAUSE_MS = 50;

const CASES = [
  { count: 2, how: "in the chamber", targetMs: 100 },
  { count: 5, how: "in the chamber", targetMs: 100 },
  { count: 40, how: "together", targetMs: 500 },
  { count: 100, how: "together", targetMs: 500 },
  { count: 100, how: "apart", targetMs: 500, numbers: { exit: 120 } },
];

/** The page can draw only at the work's pauses, so the longest time between two is what a user would feel. */
function timed(work) {
  const start = performance.now();
  for (let longest = 0; ;) {
    const before = performance.now();
    const { done, value } = work.next();
    longest = Math.max(longest, performance.now() - before);
    if (done) return { prospects: value, longest, took: performance.now() - start };
  }
}

export default async () =>
  CASES.map(({ count, how, targetMs, numbers }) => {
    const diver = (_, index) => ({ air: 20 - ((3 * index) % 20), place: how === "apart" ? index : 0 });
    const scene = sceneWith(Array.from({ length: count }, diver), { finds: held("a", "o1"), numbers });
    const { prospects, took, longest } = timed(forecast(scene));
    return {
      measure: `The tunnel's exact odds for ${count} divers ${how}`,
      result: `${took.toFixed(0)} ms, at most ${longest.toFixed(0)} at once`,
      target: `under ${targetMs} ms, and ${PAUSE_MS} at once`,
      met: prospects.size === count && took < targetMs && longest < PAUSE_MS,
    };
  });
