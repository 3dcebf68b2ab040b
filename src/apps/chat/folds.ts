/** With this many creatures or more, a card gives each one line. */
export const MANY = 3;

interface Heading {
  name: string;
  /** What happened, in a few words. */
  gist?: string;
  why?: string;
  harmed?: boolean;
  open?: boolean;
}

/** What templates/chat/fold.hbs draws. */
export type Fold = Heading & { index: number };

/** What this viewer has opened or shut, which outlasts a redraw. */
const chosen = new Map<string, boolean>();
/** How far each card's list is scrolled, so that answering one line does not lose the place. */
const scrolled = new Map<string, number>();

function keepPlace(list: Element, cardId: string): void {
  list.addEventListener("scroll", () => scrolled.set(cardId, list.scrollTop));
  const top = scrolled.get(cardId);
  if (!top) return;
  // It can scroll only once it is on the page.
  const shown = new ResizeObserver(() => {
    if (!list.isConnected) return;
    list.scrollTop = top;
    shown.disconnect();
  });
  shown.observe(list);
}

/** The lines that open, in one drawing of a card. What is inside one is drawn when it is first opened. */
export class Folds {
  readonly #folds: { key: string; open: boolean; draw: () => Promise<string>; drawn?: Promise<void> }[] = [];

  constructor(private readonly cardId: string) {}

  /** `name` tells it from the card's other folds. */
  readonly add = (name: string, heading: Heading, draw: () => Promise<string>): Fold => {
    const key = `${this.cardId} ${name}`;
    const open = chosen.get(key) ?? heading.open ?? false;
    return { ...heading, open, index: this.#folds.push({ key, open, draw }) - 1 };
  };

  async attach(content: HTMLElement): Promise<void> {
    // The event does not bubble.
    const toggled = ({ target }: Event) => target instanceof HTMLDetailsElement && void this.#follow(target);
    content.addEventListener("toggle", toggled, { capture: true });
    await this.#fillOpen(content);
    const list = content.querySelector(".folds");
    if (list) keepPlace(list, this.cardId);
  }

  async #fillOpen(within: Element): Promise<void> {
    const open = within.querySelectorAll<HTMLDetailsElement>("details[data-fold][open]");
    await Promise.all(Array.from(open, (details) => this.#follow(details)));
  }

  async #follow(details: HTMLDetailsElement): Promise<void> {
    const [fold, inside] = [this.#folds[Number(details.dataset.fold)], details.lastElementChild];
    if (!fold || !inside) return;
    if (fold.open !== details.open) chosen.set(fold.key, (fold.open = details.open));
    if (!fold.open) return;
    await (fold.drawn ??= fold.draw().then((html) => {
      inside.innerHTML = html;
      return this.#fillOpen(inside);
    }));
  }
}

export type AddFold = Folds["add"];
