/*
 * A pressed button often goes away: its dialog closes, or its card is drawn again. The browser then sends the keyboard
 * back to the top of the page, so we move it to the nearest thing that is left. This serves every window and card.
 */
import { around } from "./helpers.ts";

interface Stop {
  control: HTMLElement;
  /** Its ancestors, as far as our window or card. */
  homes: HTMLElement[];
  /** What Foundry has drawn in its place, if it was on a card or has an id. */
  redrawn: () => HTMLElement | null | undefined;
}

/** The last stop in each window or card, the latest first. */
let trail: Stop[] = [];
const LONGEST_TRAIL = 3;
let byKeyboard = false;

function stopAt(control: HTMLElement, home: HTMLElement): Stop {
  const homes: HTMLElement[] = [];
  for (let node = control.parentElement; node && home.contains(node); node = node.parentElement) homes.push(node);
  const message = control.closest<HTMLElement>("[data-message-id]");
  const [log, id] = [message?.parentElement, message?.dataset.messageId];
  const redrawn = () =>
    log?.querySelector<HTMLElement>(`[data-message-id="${id}"] .terminals`) ?? document.getElementById(control.id);
  return { control, homes: homes.length > 0 ? homes : [home], redrawn };
}

/** After a click the keys should go back to the map, unless the window has keys of its own. */
function heirsOf({ control, homes, redrawn }: Stop): (HTMLElement | null | undefined)[] {
  const path = [control, ...homes];
  return byKeyboard ? [...path, redrawn()] : path.filter((element) => element.hasAttribute("data-keys"));
}

function rescue(): void {
  if (document.activeElement !== document.body || trail[0]?.control.isConnected) return;
  const heir = trail.flatMap(heirsOf).find((element) => element?.isConnected);
  if (!heir) return forget();
  if (heir.tabIndex < 0) heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}

// Waits a moment, so that one of Foundry's windows that restores its own focus goes first.
const watcher = new MutationObserver(() => setTimeout(rescue));

function forget(): void {
  trail = [];
  watcher.disconnect();
}

function remember({ target }: FocusEvent): void {
  const home = target instanceof HTMLElement && target.closest<HTMLElement>(".terminals");
  if (!home) return forget();
  const others = trail.filter(({ homes }) => homes.at(-1) !== home);
  trail = [stopAt(target, home), ...others].slice(0, LONGEST_TRAIL);
  watcher.observe(document.body, { childList: true, subtree: true });
}

function pointed({ target }: PointerEvent): void {
  byKeyboard = false;
  if (!around(target, ".terminals")) forget();
}

export function keepFocus(): void {
  document.addEventListener("focusin", remember);
  document.addEventListener("keydown", () => (byKeyboard = true), { capture: true });
  document.addEventListener("pointerdown", pointed, { capture: true });
}
