import { prospects } from "../src/modes/tunnel/rules/odds.ts";
import { held, sceneWith } from "../test/unit/tunnel/support.js";

const TARGET_MS = 100;

export default async () =>
  [2, 5].map((count) => {
    const divers = Array.from({ length: count }, (_, index) => ({ air: 20 - 3 * index }));
    const scene = sceneWith(divers, { finds: held("a", "o1") });
    const start = performance.now();
    const answered = prospects(scene) !== null;
    const took = performance.now() - start;
    return {
      measure: `The tunnel's exact odds for ${count} divers in the chamber`,
      result: `${took.toFixed(0)} ms`,
      target: `under ${TARGET_MS} ms`,
      met: answered && took < TARGET_MS,
    };
  });
