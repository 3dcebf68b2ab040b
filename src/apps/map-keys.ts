import { around } from "./window/helpers.ts";

// Foundry ignores its keybindings, such as T to target, while the focus is on a button in a form.

/** A window with keys of its own keeps them. */
const ourButton = ({ target }: Event) => around(target, ".terminals button:not([data-keys] *)");

/** A click with the pointer leaves no focus behind. One made with Enter or Space has no `detail`, and keeps it. */
function dropFocus(event: MouseEvent): void {
  if (event.detail > 0) ourButton(event)?.blur();
}

/** A letter or a digit means nothing to a button, so it lets go for as long as the key is down. */
function lendFocus(event: KeyboardEvent): void {
  const button = /^\S$/u.test(event.key) && ourButton(event);
  if (!button) return;
  button.blur();
  const restore = () => document.activeElement === document.body && button.focus({ preventScroll: true });
  document.addEventListener("keyup", () => setTimeout(restore), { once: true });
}

export function leaveKeysToTheMap(): void {
  document.addEventListener("click", dropFocus, { capture: true });
  document.addEventListener("keydown", lendFocus, { capture: true });
}
