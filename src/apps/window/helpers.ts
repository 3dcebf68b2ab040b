// Small things that any of our windows may need.

/** The control that an event on a form's field came from. */
export function changedControl(event: Event): HTMLInputElement {
  // An event's target is untyped, and `instanceof` fails in a window that has been popped out.
  return event.target as HTMLInputElement;
}

/** The nearest element around an event's target that matches. */
export function around(target: EventTarget | null, selector: string): HTMLElement | null {
  // As above: these events only ever come from elements.
  return (target as Element | null)?.closest<HTMLElement>(selector) ?? null;
}

export async function openSheet(document?: { sheet: unknown } | null): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

/** A window of which there is one. It is made when first wanted, since Foundry is not ready as the system loads. */
export function single<Window>(make: () => Window): () => Window {
  let made: Window | undefined;
  return () => (made ??= make());
}

/** For a sheet with no drag and drop of its own. `drop` gets the UUID of what is dropped where `takes` allows. */
export function takeDrops(
  element: HTMLElement,
  takes: (target: EventTarget | null) => unknown,
  drop: (uuid: unknown, target: EventTarget | null) => unknown,
): void {
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => {
    if (!takes(event.target)) return;
    event.preventDefault();
    const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    void drop(Object(data).uuid, event.target);
  });
}
