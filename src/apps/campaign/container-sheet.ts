import { contentsOf, obstacleTo, searcherFor } from "../../actions/items/searching.ts";
import { giveItem, takeItems } from "../../actions/items/transfer.ts";
import { catalogue, catalogued, copyData, itemAt } from "../../data/catalogue.ts";
import { CARRIED, isCreature, isItem, type Container, type CreatureActor } from "../../data/guards.ts";
import { actingCreatures } from "../../data/lookup.ts";
import { subjectOf } from "../../data/subject.ts";
import { Refusal, t } from "../../i18n.ts";
import { ACCESS_LEVELS, ATTRIBUTES } from "../../rules/basics.ts";
import { ActorSheetBase, templatePath, type RenderContext, type RenderOptions } from "../base.ts";
import { ask } from "../dialogs/ask.ts";
import { confirmDeletion } from "../dialogs/confirm.ts";
import { pickImage } from "../sheets/editing.ts";
import { fieldsOf, textsOf } from "../sheets/fields.ts";
import { optionsOf } from "../window/fields.ts";
import { around, openSheet } from "../window/helpers.ts";
import { lockView, promptUnlock } from "./locks.ts";
import { findRows } from "./loot.ts";

async function lockFields(container: Container) {
  const { flag, select, number } = fieldsOf(container);
  const { locked, lock } = container.system;
  const switched = flag("locked", { label: t("Container.field.locked") });
  if (!locked) return [switched];
  const none = { value: "", label: t("Container.none") };
  // A key that is in no list any more still shows, as itself.
  const keys = new Map([[lock.item, lock.item]]);
  for (const { name, system } of await catalogued("gear")) keys.set(system.key, name);
  const items = [...keys].flatMap(([value, label]) => (value ? { value, label } : []));
  return [
    switched,
    select("lock.item", [none, ...items], { label: t("Container.field.item") }),
    select("lock.access", [none, ...optionsOf(ACCESS_LEVELS, "Access")], { label: t("Container.field.access") }),
    select("lock.attribute", optionsOf(ATTRIBUTES, "Attribute"), { label: t("Container.field.attribute") }),
    number("lock.targetNumber", { label: t("Container.field.targetNumber"), hint: t("Container.field.hint") }),
  ];
}

async function stock(container: Container, item: Item.Implementation | null): Promise<unknown> {
  if (!item) throw new Refusal("noLongerThere");
  const copy = copyData(item, { system: isItem(item, "armor", "gear") ? { equipped: false } : {} });
  return container.createEmbeddedDocuments("Item", [copy]);
}

async function pickStock(container: Container): Promise<unknown> {
  const entries = catalogue().filter(({ type }) => CARRIED.some((carried) => carried === type));
  const choices = entries.map((entry) => ({ entry, inWorld: entry instanceof Item }));
  const context = { choices };
  const answer = await ask({ title: t("Sheet.add"), template: "actor/dialogs/add", context, width: 460 });
  return answer && stock(container, await itemAt(answer.button.dataset.value ?? ""));
}

/** Its owner fills and locks it here. Anyone else sees inside only while it is unlocked and they stand at it. */
export class ContainerSheet extends ActorSheetBase<Container> {
  static override DEFAULT_OPTIONS = {
    classes: ["filed", "container"],
    position: { width: 460, height: "auto" },
    window: { resizable: true },
    actions: {
      take(this: ContainerSheet, event: Event, target: HTMLElement) {
        return this.act(() => takeItems(this.#hands(), this.document, [this.#itemAround(target)]), event);
      },
      takeAll(this: ContainerSheet, event: Event) {
        return this.act(() => takeItems(this.#hands(), this.document, contentsOf(this.document)), event);
      },
      unlock(this: ContainerSheet, event: Event) {
        return this.act(() => promptUnlock(this.#hands(), this.document), event);
      },
      addItem(this: ContainerSheet, event: Event) {
        return this.act(() => pickStock(this.document), event);
      },
      openItem(this: ContainerSheet, event: Event, target: HTMLElement) {
        return this.act(() => openSheet(this.#itemAround(target)), event);
      },
      deleteItem(this: ContainerSheet, event: Event, target: HTMLElement) {
        return this.act(async () => {
          const item = this.#itemAround(target);
          if (await confirmDeletion(item.name)) await item.delete();
        }, event);
      },
      allowRetry(this: ContainerSheet, event: Event) {
        return this.act(() => this.document.update({ system: { lock: { failed: [] } } }), event);
      },
      pickImage(this: ContainerSheet, event: Event) {
        return this.act(() => pickImage(this.document), event);
      },
    },
  };

  static override PARTS = {
    sheet: {
      template: templatePath("campaign/container"),
      templates: ["parts/portrait", "parts/prose"].map(templatePath),
    },
  };

  override readonly watches = ["updateToken", "updateWall", "createItem", "deleteItem"] as const;

  /** The first of this user's creatures that stands at it. */
  get #searcher(): CreatureActor | undefined {
    return actingCreatures().find((actor) => !obstacleTo(searcherFor(actor), this.document));
  }

  #hands(): CreatureActor {
    const actor = this.#searcher;
    if (!actor) throw new Refusal("containerFar");
    return actor;
  }

  #itemAround(target: HTMLElement): Item.Implementation {
    const item = this.document.items.get(around(target, "[data-item-id]")?.dataset.itemId ?? "");
    if (!item) throw new Refusal("alreadyTaken");
    return item;
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const { document: container, isEditable } = this;
    const [searcher, { locked, lock }] = [this.#searcher, container.system];
    const isOpen = isEditable || game.user.isGM || (searcher !== undefined && !locked);
    const rows = isOpen ? findRows(container) : [];
    const texts = await textsOf(container, "description", isEditable);
    return {
      ...(await super._prepareContext(options)),
      name: isEditable ? container.name : subjectOf(container).name,
      img: container.img,
      isEditable,
      isOpen,
      rows,
      mayTake: searcher && !locked && rows.length > 0,
      lock: searcher && locked && lockView(container, searcher),
      fields: isEditable && (await lockFields(container)),
      failures: isEditable && locked && lock.failed.length,
      texts: texts.filter(({ source }) => isEditable || source),
    };
  }

  /** Anyone who stands at it may put something in. */
  override _canDragDrop(): boolean {
    return true;
  }

  override _onDropItem(_event: DragEvent, item: Item.Implementation): Promise<unknown> {
    return this.act(() => {
      const [container, { name }] = [this.document, item];
      if (item.parent?.uuid === container.uuid) return null;
      if (!CARRIED.some((type) => type === item.type)) throw new Refusal("notAThing", { item: name });
      if (isCreature(item.parent) && !item.pack && !container.pack) return giveItem(item, container);
      if (!this.isEditable) throw new Refusal("dropNotYours", { name: container.name, item: name });
      return stock(container, item);
    });
  }
}
