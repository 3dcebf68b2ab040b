import { sketch, type Sheets } from "./sketch.ts";

interface Choice {
  paint: (sheets: Sheets) => void;
  cancel: () => void;
}

/** What the user is now choosing on the map. picking.ts, which loads on first use, starts and ends it. */
let active: Choice | null = null;

export const repaintChoice = sketch("choice", (sheets) => active?.paint(sheets));
export const cancelChoice = (): void => active?.cancel();

export function showChoice(choice: Choice | null): void {
  active = choice;
  repaintChoice();
}
