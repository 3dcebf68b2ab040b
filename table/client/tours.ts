import { Collection } from "../data/collection.ts";
import { button, h } from "./dom.ts";
import { i18n } from "./i18n.ts";

interface TourConfig {
  title: string;
  steps: { id: string; title: string; content: string; selector?: string }[];
}

/** Each step is a small box beside the sidebar, with the step's element outlined. */
export class Tour {
  status = "unstarted";
  #erase: (() => void) | undefined;

  constructor(readonly config: TourConfig) {
    if (!config.title || !config.steps?.length) throw new Error("A tour needs a title and at least one step.");
    for (const { id, title, content } of config.steps) {
      if (!id || !title || !content) throw new Error(`Each step of "${config.title}" needs an id, title and content.`);
      [config.title, title, content].forEach((key) => i18n.localize(key));
    }
  }

  get title(): string {
    return i18n.localize(this.config.title);
  }
  get steps(): TourConfig["steps"] {
    return this.config.steps;
  }
  async start(): Promise<void> {
    this.#show(0);
  }
  exit(): void {
    this.#erase?.();
  }
  async reset(): Promise<void> {
    this.exit();
    this.status = "unstarted";
  }

  #show(index: number): void {
    this.exit();
    const step = this.steps[index];
    this.status = step ? "in-progress" : "completed";
    if (!step) return;
    const target = step.selector ? document.querySelector(step.selector) : undefined;
    if (target === null) throw new Error(`The tour's step "${step.id}" points at nothing: ${step.selector}`);
    const next = button(index + 1 < this.steps.length ? "Next" : "Done", () => this.#show(index + 1));
    const onkeydown = ({ key }: KeyboardEvent) => key === "Escape" && this.exit();
    const box = h(
      "div",
      { id: "tour", role: "dialog", "aria-label": this.title, onkeydown },
      h("h2", {}, i18n.localize(step.title)),
      h("p", {}, i18n.localize(step.content)),
      h(
        "footer",
        {},
        h("span", {}, `${index + 1} of ${this.steps.length}`),
        button("Leave", () => this.exit()),
        next,
      ),
    );
    document.body.append(box);
    target?.classList.add("tour-target");
    next.focus();
    this.#erase = () => {
      box.remove();
      target?.classList.remove("tour-target");
    };
  }
}

export class Tours extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    if (!(tour instanceof Tour)) throw new Error("Only a Tour can be registered.");
    if (this.has(`${namespace}.${id}`)) throw new Error(`The tour "${namespace}.${id}" is already registered.`);
    this.set(`${namespace}.${id}`, tour);
  }
}
