import { isData, type Data } from "../../common/objects.ts";
import { Semaphore } from "../../data/utils.ts";
import { closest, h } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { i18n } from "../i18n.ts";
import { notifications } from "../shell/notifications.ts";
import { FormDataExtended } from "./form-data.ts";
import {
  buildFrame,
  controlEntry,
  place,
  type Frame,
  type HeaderControl,
  type Position,
  type WindowOptions,
} from "./frame.ts";

type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface ApplicationOptions extends Data {
  id: string;
  uniqueId: string;
  tag: "div";
  classes: string[];
  window: WindowOptions;
  actions: Record<string, Action | { handler: Action; buttons: number[] } | undefined>;
  form: FormOptions;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
}

interface TabGroup {
  tabs: { id: string; label?: string }[];
  initial?: string;
  labelPrefix?: string;
}

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
export const instances = new Map<string, ApplicationV2>();
let [lastId, topmost] = [0, 100];

/** Objects merge and arrays are joined, up the class chain (community wiki, api/applicationv2). */
function mergeOptions(base: unknown, more: unknown): unknown {
  if (Array.isArray(base) && Array.isArray(more)) return [...new Set([...base, ...more])];
  if (!isData(more)) return Array.isArray(more) ? [...more] : more;
  const from = isData(base) ? base : {};
  return {
    ...from,
    ...Object.fromEntries(Object.entries(more).map(([key, one]) => [key, mergeOptions(from[key], one)])),
  };
}

export class ApplicationV2 extends EventTarget {
  declare ["constructor"]: typeof ApplicationV2;
  static RENDER_STATES = STATES;
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: {},
    position: { width: "auto", height: "auto" },
  };

  static TABS: Record<string, TabGroup> = {};

  readonly options: ApplicationOptions;
  tabGroups: Record<string, string | null> = {};
  position: Position;
  #state = STATES.NONE;
  #element: HTMLElement | null = null;
  #frame: Frame | undefined;
  readonly #queue = new Semaphore();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* Object.getPrototypeOf(this).inheritanceChain();
  }

  _initializeApplicationOptions(options: Data): ApplicationOptions {
    const chain = [...this.constructor.inheritanceChain()].filter((kind) => Object.hasOwn(kind, "DEFAULT_OPTIONS"));
    const layers = [...chain.reverse().map((kind) => kind.DEFAULT_OPTIONS), options];
    return Object(layers.reduce(mergeOptions, { uniqueId: String(++lastId) }));
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return i18n.localize(this.options.window.title);
  }
  /** Null until the first render, and again after closing. */
  get element(): HTMLElement {
    return this.#element as HTMLElement; // Typed as Foundry types it, for the many uses while rendered.
  }
  get form(): HTMLFormElement | null {
    return [this.#element, this.#frame?.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }
  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }
  get classList(): DOMTokenList {
    return this.element.classList;
  }

  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    return this.#queue.add(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  async #render(options: RenderOptions): Promise<this> {
    options.isFirstRender = !this.#element;
    if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
      instances.set(this.id, this);
    }
    this._replaceHTML(result, this.#frame?.content ?? this.element, options);
    this._updateFrame(options);
    if (options.isFirstRender) this._insertElement(this.element);
    this.#state = STATES.RENDERED;
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.element, context, options);
    this.setPosition(options.position);
    if (options.force) void this.maximize().then(() => this.bringToFront());
    await this._postRender(context, options);
    return this;
  }

  #announce(event: string, ...args: unknown[]): void {
    for (const { name } of this.constructor.inheritanceChain()) Hooks.callAll(event + name, this, ...args);
    this.dispatchEvent(new Event(event));
  }

  close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#state = STATES.CLOSED;
      this.#element.remove();
      if (instances.get(this.id) === this) instances.delete(this.id);
      [this.#element, this.#frame] = [null, undefined];
      this._onClose(options);
      this.#announce("close");
      return this;
    });
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const { tag, classes } = this.options;
    const element = h(tag, { id: this.id, class: [...(this.hasFrame ? ["application"] : []), ...classes].join(" ") });
    if (element instanceof HTMLFormElement) element.autocomplete = "off";
    if (this.hasFrame) this.#frame = buildFrame(this, element);
    return element;
  }

  _updateFrame(_options: RenderOptions): void {
    if (!this.#frame) return;
    const controls = this._getHeaderControls();
    for (const { name } of this.constructor.inheritanceChain())
      Hooks.callAll(`getHeaderControls${name}`, this, controls);
    const shown = controls.filter(({ visible = true }) =>
      typeof visible === "function" ? visible.call(this) : visible,
    );
    this.#frame.controlsDropdown.replaceChildren(...shown.map(controlEntry));
    this.#frame.controls.hidden = !shown.length;
    this.#frame.title.textContent = this.title;
    this.#frame.icon.className = `window-icon ${this.options.window.icon}`;
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _attachFrameListeners(): void {
    for (const type of ["click", "auxclick"] as const)
      this.element.addEventListener(type, (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): unknown {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const { action = "" } = target.dataset;
    if (action === "close") return this.close();
    if (action === "toggleControls") return this.#frame?.controlsDropdown.toggleAttribute("hidden");
    // The name is core's, and a window's own handler for it is never called (vttforge PR 17).
    if (action === "tab") return this.changeTab(target.dataset.tab ?? "", target.dataset.group ?? "");
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler, buttons } = typeof entry === "function" ? { handler: entry, buttons: [0] } : entry;
    return buttons.includes(event.button) && handler.call(this, event, target);
  }

  /** It only moves the class `active`, and throws if the markup is not as expected (core issues 10506 and 11465). */
  changeTab(tab: string, group: string): void {
    if (this.tabGroups[group] === tab) return;
    const ofGroup = `[data-group="${group}"]`;
    if (!this.element.querySelector(`.tabs ${ofGroup}[data-tab="${tab}"]`))
      throw new Error(`The group "${group}" has no tab "${tab}".`);
    for (const element of this.element.querySelectorAll<HTMLElement>(`.tabs ${ofGroup}, .tab${ofGroup}`))
      element.classList.toggle("active", element.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }

  /** A label is a key, which the template must localise (community wiki, Tabs in AppV2). */
  _prepareTabs(group: string): Data {
    const { tabs = [], initial = null, labelPrefix } = this.constructor.TABS[group] ?? {};
    const open = (this.tabGroups[group] ??= initial);
    const describe = ({ id, label = labelPrefix && `${labelPrefix}.${id}` }: TabGroup["tabs"][number]) =>
      [id, { id, group, label, active: id === open, cssClass: id === open ? "active" : "" }] as const;
    return Object.fromEntries(tabs.map(describe));
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange && this.rendered) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      if (form instanceof HTMLFormElement) await handler?.call(this, event, form, new FormDataExtended(form));
      if (closeOnSubmit) await this.close({ submitted: true });
    } catch (error) {
      console.error(error);
      notifications.error(error);
    }
  }

  async submit(options: Data = {}): Promise<unknown> {
    if (!this.form) throw new Error(`${this.constructor.name} has no form to submit.`);
    return this.options.form.handler?.call(
      this,
      new SubmitEvent("submit"),
      this.form,
      new FormDataExtended(this.form),
      options,
    );
  }

  setPosition(position: Position = {}): Position {
    if (!this.#element || !this.options.window.positioned) return this.position;
    this.position = place(this.#element, { ...this.position, ...position });
    this._onPosition(this.position);
    return this.position;
  }
  bringToFront(): void {
    if (this.#element && this.hasFrame) this.#element.style.zIndex = String((this.position.zIndex = ++topmost));
  }
  async minimize(): Promise<void> {
    this.#element?.classList.add("minimized");
  }
  async maximize(): Promise<void> {
    this.#element?.classList.remove("minimized");
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    return {};
  }
  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }
  _canRender(_options: RenderOptions): boolean | void {}
  _configureRenderOptions(_options: RenderOptions): void {}
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onPosition(_position: Position): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
}

/** The table's own windows build their elements directly, without templates. */
export function showNodes(result: unknown, content: HTMLElement): void {
  content.replaceChildren(...[result].flat().filter((node) => node instanceof Node));
}
