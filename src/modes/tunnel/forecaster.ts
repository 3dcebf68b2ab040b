import type { Position } from "./rules/dive.ts";
import type { Work } from "./rules/exact.ts";
import { forecast, type Forecast } from "./rules/odds.ts";

/** In milliseconds. The first is longer, so that a usual group's chances are there when the sheet is drawn. */
const FIRST_SLICE = 40;
const SLICE = 12;

export type Odds = Forecast | "working";

/** Works out the chances a slice at a time, so that the page never waits for them. */
export class Forecaster {
  #key = "";
  #odds: Odds = "later";
  #timer?: ReturnType<typeof setTimeout>;

  /** `arrived` is called when chances that were not ready are. */
  constructor(private readonly arrived: () => void) {}

  oddsOf({ dive, numbers }: Position): Odds {
    // The sheet is redrawn for every choice, and a choice does not change the chances.
    const key = JSON.stringify([dive.divers, dive.party, dive.finds.map(({ holder }) => holder), numbers]);
    if (key !== this.#key) {
      this.stop();
      this.#key = key;
      this.#run(forecast({ dive, numbers }), FIRST_SLICE);
    }
    return this.#odds;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#key = "";
  }

  #run(work: Work<Forecast>, slice: number): void {
    const end = performance.now() + slice;
    let step = work.next();
    while (!step.done && performance.now() < end) step = work.next();
    this.#odds = step.done ? step.value : "working";
    if (step.done) return;
    this.#timer = setTimeout(() => {
      this.#run(work, SLICE);
      if (this.#odds !== "working") this.arrived();
    });
  }
}
