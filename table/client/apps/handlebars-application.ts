import { deepClone, type Data } from "../../common/objects.ts";
import { parseHTML } from "../dom.ts";
import type { ApplicationV2, RenderOptions } from "./application.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

export interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
  id?: string;
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

const within = (root: HTMLElement, selector: string) => (selector ? root.querySelector(selector) : root);

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2) {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone(Reflect.get(this.constructor, "PARTS"));
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const used = Object.values(this.#descriptors).flatMap(({ template, templates = [] }) => [template, ...templates]);
      await loadTemplates(used);
      const rendered: Record<string, HTMLElement> = {};
      for (const partId of options.parts ?? []) {
        const part = this.#descriptors[partId];
        if (!part) throw new Error(`${this.constructor.name} has no part named "${partId}".`);
        const html = await renderTemplate(part.template, await this._preparePartContext(partId, context, options));
        const [root, ...extra] = document.adoptNode(parseHTML(html)).children;
        if (!(root instanceof HTMLElement) || extra.length) {
          throw new Error(`The template ${part.template} must render exactly one root element.`);
        }
        if (part.id) root.id = `${this.id}-${part.id}`;
        root.classList.add(...(part.classes ?? []));
        root.dataset.applicationPart = partId;
        rendered[partId] = root;
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [partId, element] of Object.entries(result)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        if (prior) {
          const state: PartState = {};
          this._preSyncPartState(partId, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(partId, element, prior, state);
        } else content.append(element);
        this._attachPartListeners(partId, element, options);
        this.#parts[partId] = element;
      }
    }

    /** Focus returns only to an element with an id or a name, and the caret is lost (core issue 11511). */
    _preSyncPartState(partId: string, _element: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (name) state.focus = `${focused?.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = (this.#descriptors[partId]?.scrollable ?? []).map((selector) => {
        const { scrollTop = 0, scrollLeft = 0 } = within(prior, selector) ?? {};
        return [selector, scrollTop, scrollLeft];
      });
    }

    _syncPartState(_partId: string, element: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) element.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? []) within(element, selector)?.scrollTo(left, top);
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}
  };
}
