import { isItem, ITEM_TYPES, type OurItem } from "../../../data/guards.ts";
import { listedPowers } from "../../../data/powers.ts";
import { Refusal, t } from "../../../i18n.ts";
import { PARTS } from "../../../rules/creature/parts.ts";
import { ItemSheetBase, templatePath, type RenderContext, type RenderOptions } from "../../base.ts";
import { confirmDeletion } from "../../dialogs/confirm.ts";
import {
  addOutcome,
  addPower,
  choosePreset,
  isPowerField,
  removeOutcome,
  removePower,
  savePowerField,
} from "../../powers/editor/changes.ts";
import { powersView } from "../../powers/editor/view.ts";
import { powerName } from "../../powers/words.ts";
import type { Entry } from "../../window/answers.ts";
import { around } from "../../windows.ts";
import { changeList, pickImage } from "../editing.ts";
import { numbersOf } from "../facts.ts";
import { fieldsOf, textsOf } from "../fields.ts";
import { itemFields } from "./fields.ts";
import { addGrant, grantsOf, removeGrant } from "./grants.ts";

const PARTIALS = ["parts/portrait", "parts/prose", "item/grants", "item/powers", "item/power"];

function lineAround(target: EventTarget | null): number | undefined {
  const line = around(target, "[data-grant]")?.dataset.grant;
  return line === undefined ? undefined : Number(line);
}

const powerAround = (target: EventTarget): number => Number(around(target, "[data-power]")?.dataset.power);

/** The sheet of all eight item types. */
export class RecordSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["filed"],
    position: { width: 620, height: 640 },
    window: { resizable: true },
    actions: {
      pickImage(this: RecordSheet): void {
        void pickImage(this.document);
      },
      toggleCover(this: RecordSheet, _event: Event, { dataset }: HTMLElement): void {
        const toggled = (covers: unknown[]) =>
          PARTS.filter((part) => covers.includes(part) !== (part === dataset.part));
        void this.change(() => changeList(this.document, "system.covers", toggled));
      },
      addPower(this: RecordSheet, event: Event): void {
        void this.act(() => this.#addPower(), event);
      },
      editPower(this: RecordSheet, event: Event, target: HTMLElement): void {
        const index = powerAround(target);
        void this.act(() => this.#showPower(index === this.#openPower ? null : index), event);
      },
      removePower(this: RecordSheet, event: Event, target: HTMLElement): void {
        void this.act(() => this.#removePower(powerAround(target)), event);
      },
      removeOutcome(this: RecordSheet, event: Event, target: HTMLElement): void {
        const [power, outcome] = [powerAround(target), Number(around(target, "[data-outcome]")?.dataset.outcome)];
        void this.change(() => removeOutcome(this.#item, power, outcome), event);
      },
      removeGrant(this: RecordSheet, event: Event, target: HTMLElement): void {
        const [granter, line] = [this.document, lineAround(target)];
        if (!isItem(granter, "role", "ability") || line === undefined) return;
        void this.change(() => removeGrant(granter, line, Number(target.dataset.option)), event);
      },
    },
  };

  static override PARTS = { sheet: { template: templatePath("item/sheet"), templates: PARTIALS.map(templatePath) } };

  /** The place of the power whose fields are shown. */
  #openPower: number | null = null;

  get #item(): OurItem {
    const item: unknown = this.document;
    if (!isItem(item, ...ITEM_TYPES)) throw new Error("This sheet is registered for the system's own types of item.");
    return item;
  }

  async #showPower(index: number | null): Promise<void> {
    this.#openPower = index;
    await this.render();
    this.element.querySelector(".power.open")?.scrollIntoView({ block: "nearest" });
  }

  async #addPower(): Promise<void> {
    const preset = await choosePreset(this.#item);
    if (preset === undefined || !(await this.change(() => addPower(this.#item, preset)))) return;
    if (this.rendered) await this.#showPower(this.#item.system.powers.length - 1);
  }

  async #removePower(index: number): Promise<void> {
    const power = listedPowers(this.#item)[index];
    if (!power || !(await confirmDeletion(power.name ? powerName(power) : t("Editor.thisPower")))) return;
    this.#openPower = null;
    await this.change(() => removePower(this.#item, index));
  }

  #addGrant(uuid: unknown, target: EventTarget | null): Promise<unknown> {
    const granter = this.document;
    const values = { name: granter.name };
    if (!isItem(granter, "role", "ability")) throw new Refusal("dropOnItem", values);
    if (!this.isEditable) throw new Refusal("notEditable", values);
    return addGrant(granter, uuid, lineAround(target));
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const item = this.document;
    const typed: unknown = item;
    const covers = isItem(typed, "armor") && typed.system.covers;
    return {
      ...(await super._prepareContext(options)),
      name: item.name,
      img: item.img,
      isGM: game.user.isGM,
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      facts: numbersOf(item),
      fields: await itemFields(this.#item),
      powers: powersView(this.#item, this.isEditable ? this.#openPower : null),
      covers: covers && PARTS.map((part) => ({ part, name: t(`Part.${part}`), covered: covers.includes(part) })),
      grants: isItem(typed, "role", "ability") && (await grantsOf(typed)),
      texts: await textsOf(item, "description", this.isEditable),
      key: fieldsOf(item).text("key", { required: true, hint: t("Sheet.keyHint") }),
    };
  }

  /** On v13 an item sheet has no drag and drop of its own. */
  override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      // A drop into a text makes a link there.
      if (around(event.target, "prose-mirror")) return;
      event.preventDefault();
      const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      void this.change(() => this.#addGrant(foundry.utils.getProperty(Object(data), "uuid"), event.target));
    });
  }

  override save(entry: Entry): unknown {
    const { control, value } = entry;
    if (this.isEditable && isPowerField(control.name)) return savePowerField(this.#item, entry);
    if (control.matches("[data-new-outcome]")) return value && addOutcome(this.#item, powerAround(control), value);
    return control.matches("[data-new-grant]") ? this.#addGrant(value, control) : super.save(entry);
  }
}
