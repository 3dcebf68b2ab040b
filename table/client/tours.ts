import { Collection } from "../data/collection.ts";
import { i18n } from "./i18n.ts";
import { notifications } from "./shell/notifications.ts";

interface TourConfig {
  title: string;
  steps: { id: string; title: string; content: string; selector?: string }[];
}

/** A tour is checked and stored. It is not drawn. */
export class Tour {
  status = "unstarted";

  constructor(readonly config: TourConfig) {
    if (!config.title || !config.steps?.length) throw new Error("A tour needs a title and at least one step.");
    for (const { id, title, content, selector } of config.steps) {
      if (!id || !title || !content) throw new Error(`Each step of "${config.title}" needs an id, title and content.`);
      [config.title, title, content].forEach((key) => i18n.localize(key));
      if (selector) document.querySelector(selector);
    }
  }

  static async fromJSON(path: string): Promise<Tour> {
    return new this(await (await fetch(path)).json());
  }
  get title(): string {
    return i18n.localize(this.config.title);
  }
  get steps(): TourConfig["steps"] {
    return this.config.steps;
  }
  async start(): Promise<void> {
    this.status = "completed";
    notifications.info(`The tour "${this.title}" plays in Foundry. The practice table does not draw tours.`);
  }
  async reset(): Promise<void> {
    this.status = "unstarted";
  }
}

export class Tours extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    if (!(tour instanceof Tour)) throw new Error("Only a Tour can be registered.");
    if (this.has(`${namespace}.${id}`)) throw new Error(`The tour "${namespace}.${id}" is already registered.`);
    this.set(`${namespace}.${id}`, tour);
  }
}
