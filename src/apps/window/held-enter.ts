import { around } from "./helpers.ts";

/** A held Enter presses a button again and again, and then whichever takes its place. Each press of ours is a deed. */
export function ignoreHeldEnter(): void {
  const ignore = (event: KeyboardEvent) => {
    if (event.repeat && event.key === "Enter" && around(event.target, ".terminals :is(button, input)"))
      event.preventDefault();
  };
  document.addEventListener("keydown", ignore, { capture: true });
}
