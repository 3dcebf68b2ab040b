import { feetToPixels } from "../../actions/space/measure.ts";
import { fixturesOn, powerAt } from "../../actions/terminal/wiring.ts";
import { pickFixture, pickSpot } from "../../canvas/fixtures.ts";
import { isTerminal, type TerminalPage } from "../../data/terminal.ts";
import { Refusal, t } from "../../i18n.ts";
import { SQUARE_FEET } from "../../rules/basics.ts";
import { listingOf, TERMINAL_LIMITS } from "../../rules/terminal/terminal.ts";
import type { PageSheetBase, RenderContext } from "../base.ts";
import { confirmDeletion } from "../dialogs/confirm.ts";
import { changeList, store } from "../sheets/editing.ts";
import { around, takeDrops } from "../window/helpers.ts";
import { summaryOf, tabOf } from "./form.ts";
import { logIn } from "./screen.ts";

const NOWHERE = { scene: "", x: 0, y: 0 };

const NEW_ENTRIES: Record<string, () => object> = {
  files: () => ({ name: t("Terminal.newFile"), kind: "file", byline: "", text: "" }),
  commands: () => ({ name: t("Terminal.newCommand"), reply: "", once: false, switches: [], power: "", spot: NOWHERE }),
};

function sceneInView(): Scene.Implementation {
  if (!canvas.ready || !canvas.scene) throw new Refusal("noSceneInView");
  return canvas.scene;
}

/** What a terminal's sheet shows and does. */
export class FormController {
  /** The id of the entry that has just been added, which is drawn unfolded. */
  #added = "";

  constructor(private readonly sheet: InstanceType<typeof PageSheetBase>) {}

  logIn(event: Event) {
    return this.sheet.act(() => logIn(this.#page), event);
  }

  addEntry(event: Event, { dataset: { list = "" } }: HTMLElement) {
    this.#added = foundry.utils.randomID();
    const listed = NEW_ENTRIES[list];
    const entry = listed ? { ...listed(), id: this.#added, access: "none" } : { word: "", access: "gamma" };
    return this.sheet.change(() => this.#append(`system.${list}`, entry, TERMINAL_LIMITS.entries), event);
  }

  raiseEntry(_event: Event, target: HTMLElement) {
    return this.sheet.change(() => {
      const { list, index } = this.#entryAround(target);
      return changeList(this.#page, list, (all) =>
        all.toSpliced(index, 1).toSpliced(Math.max(0, index - 1), 0, all[index]),
      );
    });
  }

  async deleteEntry(event: Event, target: HTMLElement) {
    if (!(await this.sheet.act(() => confirmDeletion(this.#entryAround(target).name), event))) return;
    await this.sheet.change(() => {
      const { list, index } = this.#entryAround(target);
      return changeList(this.#page, list, (all) => all.toSpliced(index, 1));
    });
  }

  deletePassword(event: Event, { dataset }: HTMLElement) {
    const without = (all: unknown[]) => all.toSpliced(Number(dataset.index), 1);
    return this.sheet.change(() => changeList(this.#page, "system.passwords", without), event);
  }

  addSwitch(event: Event, target: HTMLElement) {
    return this.sheet.act(() => this.#addSwitch(target), event);
  }

  deleteSwitch(event: Event, target: HTMLElement) {
    const without = (all: unknown[]) => all.filter((one) => Object(one).uuid !== target.dataset.uuid);
    return this.sheet.change(
      () => changeList(this.#page, `${this.#entryAround(target).path}.switches`, without),
      event,
    );
  }

  placePower(event: Event, target: HTMLElement) {
    return this.sheet.act(() => this.#placePower(target), event);
  }

  unplacePower(event: Event, target: HTMLElement) {
    return this.sheet.change(() => store(this.#page, { [`${this.#entryAround(target).path}.spot`]: NOWHERE }), event);
  }

  get #page(): TerminalPage {
    const page: unknown = this.sheet.document;
    if (!isTerminal(page)) throw new Error("This sheet is for terminals only.");
    return page;
  }

  /** By id, since the list may have changed since it was drawn. */
  #entryAround(target: EventTarget | null) {
    const { key, list: field } = around(target, "details[data-key]")?.dataset ?? {};
    const entries = this.#page.system[field === "commands" ? "commands" : "files"];
    const [index, list] = [entries.findIndex(({ id }) => id === key), `system.${field}`];
    const entry = entries[index];
    if (!entry) throw new Refusal("noLongerThere");
    return { list, index, name: entry.name, path: `${list}.${index}` };
  }

  #append(path: string, entry: object, limit: number): Promise<unknown> {
    return changeList(this.#page, path, (all) => {
      if (all.length >= limit) throw new Refusal("listFull", { limit });
      return [...all, entry];
    });
  }

  /** Our own windows fade while the map is being picked from, but Foundry's journal would still cover it. */
  async #onMap<Picked>(pick: () => Promise<Picked>): Promise<Picked> {
    const journal: unknown = this.#page.parent?.sheet;
    const covers = journal instanceof foundry.applications.api.ApplicationV2 && journal.rendered;
    if (!covers) return pick();
    await journal.minimize();
    return pick().finally(() => journal.maximize());
  }

  async #addSwitch(target: HTMLElement): Promise<unknown> {
    const scene = sceneInView();
    const wired = this.#page.system.commands[this.#entryAround(target).index]?.switches ?? [];
    const free = fixturesOn(scene).filter(({ uuid }) => !wired.some((one) => one.uuid === uuid));
    if (free.length === 0) throw new Refusal("noFixtures", { scene: scene.name });
    const fixture = await this.#onMap(() => pickFixture(scene, free));
    const added = fixture && { uuid: fixture.uuid, to: fixture instanceof WallDocument ? "open" : "toggle" };
    return added && this.#append(`${this.#entryAround(target).path}.switches`, added, TERMINAL_LIMITS.switches);
  }

  async #placePower(target: HTMLElement): Promise<unknown> {
    const scene = sceneInView();
    const power = await powerAt(this.#page.system.commands[this.#entryAround(target).index]?.power ?? "");
    const point = await this.#onMap(() => pickSpot(scene, feetToPixels(scene, power?.radius ?? SQUARE_FEET)));
    return point && store(this.#page, { [`${this.#entryAround(target).path}.spot`]: { scene: scene.id, ...point } });
  }

  async #dropPower(uuid: string, target: EventTarget | null): Promise<unknown> {
    if (!(await powerAt(uuid))) throw new Refusal("noPowerToWire");
    return store(this.#page, { [`${this.#entryAround(target).path}.power`]: uuid });
  }

  async view(): Promise<RenderContext> {
    const [page, added] = [this.#page, this.#added];
    const { name, system, isOwner } = page;
    const context = { name, added, locked: system.locked };
    if (this.sheet.isView || !isOwner) {
      const entries = game.user.isGM && listingOf(system).map((entry) => summaryOf(page, entry));
      return { ...context, entries };
    }
    if (listingOf(system).some(({ id }) => id === added)) this.#added = "";
    const tabs = this.sheet._prepareTabs("primary");
    return {
      ...context,
      tabs,
      tab: this.sheet.tabGroups.primary,
      ...(await tabOf(page, this.sheet.tabGroups.primary, this.sheet.isEditable)),
    };
  }

  listen(): void {
    const wire = (uuid: unknown, target: EventTarget | null) =>
      this.sheet.change(() => this.#dropPower(String(uuid), target));
    takeDrops(this.sheet.element, (target) => around(target, "details[data-list=commands]"), wire);
  }
}
