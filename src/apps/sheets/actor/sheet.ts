import { openAwards } from "../../../actions/campaign/awards.ts";
import { isMourned } from "../../../actions/campaign/successor.ts";
import { giveItem } from "../../../actions/items/transfer.ts";
import { CARRIED, isItem, itemsOf, type CreatureActor } from "../../../data/guards.ts";
import { Refusal, t } from "../../../i18n.ts";
import { recordOf } from "../../../rules/basics.ts";
import { ActorSheetBase, templatePath, type Part, type RenderContext, type RenderOptions } from "../../base.ts";
import { build } from "../../builder/open.ts";
import { patientsFor } from "../../campaign/dying.ts";
import type { Control } from "../../window/answers.ts";
import { around } from "../../window/helpers.ts";
import { addCopy } from "../dialogs/adding.ts";
import { proseOf, textsOf } from "../fields.ts";
import { afflictionsOf } from "./afflictions.ts";
import { COMMANDS, itemAround } from "./commands.ts";
import { isTab, TABS, tabShowing, type Tab } from "./tabs.ts";
import { vitalsOf } from "./vitals.ts";

const PARTIALS = [
  ...["body", "tabs", "portrait", "prose"].map((name) => `parts/${name}`),
  ...["afflictions", "dodge", "effects", "fight", "inventory", "list", "mind", "row", "setup"].map(
    (name) => `actor/${name}`,
  ),
  "campaign/awards",
];

const commandActions = recordOf(
  Object.keys(COMMANDS),
  (name) =>
    function (this: CreatureSheet, event: MouseEvent, target: HTMLElement) {
      void this.act(
        () => COMMANDS[name]?.({ actor: this.document, target, shift: event.shiftKey, keyboard: event.detail === 0 }),
        event,
      );
    },
);

function refuseDrop(): never {
  throw new Refusal("dropNotItem");
}

/** The sheet of characters and NPCs. */
export class CreatureSheet extends ActorSheetBase<CreatureActor> {
  static override DEFAULT_OPTIONS = {
    classes: ["filed", "creature"],
    position: { width: 780, height: 660 },
    window: { resizable: true },
    actions: {
      ...commandActions,
      expand(this: CreatureSheet, _event: Event, target: HTMLElement): void {
        const id = itemAround(this.document, target)?.id;
        if (id && !this.#expanded.delete(id)) this.#expanded.add(id);
        void this.render();
      },
    },
  };

  static override PARTS = { sheet: { template: templatePath("actor/sheet"), templates: PARTIALS.map(templatePath) } };

  static TABS = {
    pages: { tabs: Object.keys(TABS).map((id) => ({ id })), initial: "fight", labelPrefix: "TERMINALS.Sheet.tab" },
  };

  readonly #expanded = new Set<string>();
  #hovered: Item.Implementation | null = null;

  get #tab(): Tab {
    const { pages } = this.tabGroups;
    return isTab(pages) ? pages : "fight";
  }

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
      ...afflictionsOf(actor),
      isGM,
      role: role && { name: role.name, access: t(`Access.${role.system.access}`) },
      unbuilt: isEditable && actor.type === "character" && !role,
      mourned: isEditable && isMourned(actor),
      awarded: isEditable && !actor.system.isDead && openAwards(actor).length > 0,
      maySteady: patientsFor(actor).length > 0,
      sanityCost: isGM && actor.system.sanityCost,
      unaware: actor.system.unaware,
      tab: this.#tab,
      tabs: this._prepareTabs("pages"),
      page: await TABS[this.#tab](actor, this.#expanded),
      texts: await textsOf(actor, "biography", isEditable),
    };
  }

  override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    if (this.document.limited) this.setPosition({ width: 600, height: 400 });
    for (const type of ["pointerover", "focusin"])
      this.element.addEventListener(type, ({ target }) => this.#hover(target));
    for (const type of ["pointerleave", "focusout"]) this.element.addEventListener(type, () => this.#hover(null));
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

  override documentOf(control: Control) {
    return around(control, "[data-item-id]") ? itemAround(this.document, control) : this.document;
  }

  override async _onDragStart(event: DragEvent): Promise<void> {
    const attribute = around(event.currentTarget, "[data-attribute]")?.dataset.attribute;
    if (!attribute) return super._onDragStart(event);
    const data = { type: "terminals.check", actor: this.document.uuid, attribute };
    event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  }

  /** Anyone may hand something over, and a drop that cannot be taken is answered. */
  override _canDragDrop(): boolean {
    return true;
  }

  override _onDropItem(_event: DragEvent, item: Item.Implementation): Promise<unknown> {
    return this.act(() => this.#receive(item));
  }

  override _onDropActor(): Promise<unknown> {
    return this.act(refuseDrop);
  }

  override _onDropFolder(): Promise<unknown> {
    return this.act(refuseDrop);
  }

  #receive(item: Item.Implementation): Promise<unknown> | null {
    const actor = this.document;
    const holder = item.parent;
    if (holder?.uuid === actor.uuid) return null;
    const handedOver = holder && !item.pack && !actor.pack && isItem(item, ...CARRIED);
    if (!handedOver && !this.isEditable) throw new Refusal("dropNotYours", { name: actor.name, item: item.name });
    if (isItem(item, "role")) return build(actor, item);
    this.tabGroups.pages = tabShowing(item, this.#tab);
    return handedOver ? giveItem(item, actor) : addCopy(actor, item);
  }
}
