import { around } from "./helpers.ts";

const PRESSABLE = "button, a, label, summary, [type=checkbox], [type=radio], [data-action]";
/** The browser does not always say that a press has ended, and the window must not go stale. */
const LONGEST_PRESS_MS = 2000;

/**
 * A click is lost if its button moves between mouse down and mouse up. The function that this returns resolves once
 * nothing in the window is being pressed, and the click has been delivered.
 */
export function watchPresses(window: HTMLElement): () => Promise<void> | undefined {
  let press: Promise<void> | undefined;
  const begin = ({ target }: PointerEvent) => {
    if (!around(target, PRESSABLE) || around(target, "select, [type=text]")) return;
    const listening = new AbortController();
    press = new Promise<void>((resolve) => {
      setTimeout(resolve, LONGEST_PRESS_MS);
      const options = { capture: true, signal: listening.signal };
      for (const type of ["pointerup", "pointercancel"])
        window.ownerDocument.addEventListener(type, () => setTimeout(resolve), options);
    }).finally(() => listening.abort());
  };
  window.addEventListener("pointerdown", begin, { capture: true });
  return () => press;
}
