import { giveItem } from "../../../actions/transfer.ts";
import { CARRIED, isItem, itemsOf, type CreatureActor } from "../../../data/guards.ts";
import { t } from "../../../i18n.ts";
import { recordOf } from "../../../rules/basics.ts";
import { attempt } from "../../attempt.ts";
import { ActorSheetBase, templatePath, type Part, type RenderContext, type RenderOptions } from "../../base.ts";
import { around, changedControl, enableViewing } from "../../windows.ts";
import { addCopy } from "../dialogs/adding.ts";
import { saveField } from "../editing.ts";
import { proseOf, textsOf } from "../fields.ts";
import { patchSheet } from "../patch.ts";
import { build, COMMANDS, itemAround } from "./commands.ts";
import { isTab, TABS, tabShowing, type Tab } from "./tabs.ts";
import { vitalsOf } from "./vitals.ts";

const PARTIALS = [
  ...["body", "field", "input", "portrait", "prose"].map((name) => `parts/${name}`),
  ...["dodge", "effects", "fight", "inventory", "list", "mind", "row", "setup"].map((name) => `actor/${name}`),
];

const commandActions = recordOf(
  Object.keys(COMMANDS),
  (name) =>
    function (this: CreatureSheet, event: MouseEvent, target: HTMLElement) {
      void attempt(
        async () =>
          COMMANDS[name]?.({ actor: this.document, target, shift: event.shiftKey, keyboard: event.detail === 0 }),
        event,
      );
    },
);

/** The sheet of characters and NPCs. */
export class CreatureSheet extends ActorSheetBase<CreatureActor> {
  static override DEFAULT_OPTIONS = {
    classes: ["terminals", "filed", "creature"],
    position: { width: 780, height: 660 },
    window: { resizable: true },
    actions: {
      ...commandActions,
      showTab(this: CreatureSheet, _event: Event, { dataset }: HTMLElement): void {
        if (isTab(dataset.tab)) this.#tab = dataset.tab;
        void this.render();
      },
      expand(this: CreatureSheet, _event: Event, target: HTMLElement): void {
        const id = itemAround(this.document, target)?.id;
        if (id && !this.#expanded.delete(id)) this.#expanded.add(id);
        void this.render();
      },
    },
  };

  static override PARTS = { sheet: { template: templatePath("actor/sheet"), templates: PARTIALS.map(templatePath) } };

  #tab: Tab = "fight";
  readonly #expanded = new Set<string>();
  #hovered: Item.Implementation | null = null;

  override _configureRenderParts(options: RenderOptions): Record<string, Part> {
    if (!this.document.limited) return super._configureRenderParts(options);
    return { sheet: { template: templatePath("actor/limited"), templates: [templatePath("parts/prose")] } };
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const { document: actor, isEditable } = this;
    const common = { ...(await super._prepareContext(options)), name: actor.name, img: actor.img };
    if (actor.limited) return { ...common, biography: await proseOf(actor, "biography", false) };
    const [role] = itemsOf(actor, "role");
    const { isGM } = game.user;
    return {
      ...common,
      ...vitalsOf(actor),
      isGM,
      appId: this.id,
      role: role && { name: role.name, access: t(`Access.${role.system.access}`) },
      unbuilt: isEditable && actor.type === "character" && !role,
      sanityCost: isGM && actor.system.sanityCost,
      unaware: actor.system.unaware,
      tab: this.#tab,
      tabs: Object.keys(TABS).map((id) => ({ id, label: t(`Sheet.tab.${id}`), active: id === this.#tab })),
      page: await TABS[this.#tab](actor, this.#expanded),
      texts: await textsOf(actor, "biography", isEditable),
    };
  }

  override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
    if (!patchSheet(parts, content)) super._replaceHTML(parts, content, options);
  }

  override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    if (this.document.limited) this.setPosition({ width: 600, height: 400 });
    for (const type of ["pointerover", "focusin"])
      this.element.addEventListener(type, ({ target }) => this.#hover(target));
    for (const type of ["pointerleave", "focusout"]) this.element.addEventListener(type, () => this.#hover(null));
  }

  override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    enableViewing(this.element);
  }

  override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#hover(null);
  }

  #hover(target: EventTarget | null): void {
    const item = itemAround(this.document, target);
    const weapon = isItem(item, "firearm", "melee") ? item : null;
    if (weapon === this.#hovered) return;
    this.#hovered = weapon;
    Hooks.callAll("terminals.weaponHover", this.document, weapon);
  }

  override _onChangeForm(formConfig: unknown, event: Event): void {
    super._onChangeForm(formConfig, event);
    const control = changedControl(event);
    const { field } = control.dataset;
    const [document, path] = field ? [itemAround(this.document, control), field] : [this.document, control.name];
    if (this.isEditable && document && path) void attempt(() => saveField(document, path, control));
  }

  /** Each field is saved as it changes, so submitting the whole form has nothing to add. */
  override _processFormData(): object {
    return {};
  }

  override async _onDragStart(event: DragEvent): Promise<void> {
    const attribute = around(event.currentTarget, "[data-attribute]")?.dataset.attribute;
    if (!attribute) return super._onDragStart(event);
    const data = { type: "terminals.check", actor: this.document.uuid, attribute };
    event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  }

  override async _onDropItem(_event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const actor = this.document;
    const holder = item.parent;
    if (!this.isEditable || holder?.uuid === actor.uuid) return null;
    if (isItem(item, "role")) return attempt(() => build(actor, item));
    this.#tab = tabShowing(item, this.#tab);
    return attempt(async () =>
      holder && !item.pack && isItem(item, ...CARRIED) ? giveItem(item, actor) : addCopy(actor, item),
    );
  }
}
