import { isItem, isOurItem, type OurItem } from "../../../data/guards.ts";
import { listedPowers } from "../../../data/powers.ts";
import { Refusal, t } from "../../../i18n.ts";
import { PARTS } from "../../../rules/creature/parts.ts";
import type { RenderContext, Sheet } from "../../base.ts";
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
import { type Control, type Entry } from "../../window/answers.ts";
import { around, takeDrops } from "../../window/helpers.ts";
import { changeList, pickImage } from "../editing.ts";
import { numbersOf } from "../facts.ts";
import { fieldsOf, textsOf } from "../fields.ts";
import { itemFields } from "./fields.ts";
import { addGrant, grantsOf, removeGrant } from "./grants.ts";

function lineAround(target: EventTarget | null): number | undefined {
  const line = around(target, "[data-grant]")?.dataset.grant;
  return line === undefined ? undefined : Number(line);
}

const powerAround = (target: EventTarget): number => Number(around(target, "[data-power]")?.dataset.power);

/** What an item's sheet shows and does. */
export class ItemController {
  /** The place of the power whose fields are shown. */
  #openPower: number | null = null;

  constructor(private readonly sheet: Sheet<Item.Implementation>) {}

  pickImage(): void {
    void pickImage(this.sheet.document);
  }

  toggleCover(_event: Event, { dataset }: HTMLElement): void {
    const toggled = (covers: unknown[]) => PARTS.filter((part) => covers.includes(part) !== (part === dataset.part));
    void this.sheet.change(() => changeList(this.sheet.document, "system.covers", toggled));
  }

  addPower(event: Event): void {
    void this.sheet.act(() => this.#addPower(), event);
  }

  editPower(event: Event, target: HTMLElement): void {
    const index = powerAround(target);
    void this.sheet.act(() => this.#showPower(index === this.#openPower ? null : index), event);
  }

  removePower(event: Event, target: HTMLElement): void {
    void this.sheet.act(() => this.#removePower(powerAround(target)), event);
  }

  removeOutcome(event: Event, target: HTMLElement): void {
    const [power, outcome] = [powerAround(target), Number(around(target, "[data-outcome]")?.dataset.outcome)];
    void this.sheet.change(() => removeOutcome(this.#item, power, outcome), event);
  }

  removeGrant(event: Event, target: HTMLElement): void {
    const [granter, line] = [this.sheet.document, lineAround(target)];
    if (!isItem(granter, "role", "ability") || line === undefined) return;
    void this.sheet.change(() => removeGrant(granter, line, Number(target.dataset.option)), event);
  }

  get #item(): OurItem {
    const item: unknown = this.sheet.document;
    if (!isOurItem(item)) throw new Error("This sheet is registered for the system's own types of item.");
    return item;
  }

  async #showPower(index: number | null): Promise<void> {
    this.#openPower = index;
    await this.sheet.render();
    this.sheet.element.querySelector(".power.open")?.scrollIntoView({ block: "nearest" });
  }

  async #addPower(): Promise<void> {
    const preset = await choosePreset(this.#item);
    if (preset === undefined || !(await this.sheet.change(() => addPower(this.#item, preset)))) return;
    if (this.sheet.rendered) await this.#showPower(this.#item.system.powers.length - 1);
  }

  async #removePower(index: number): Promise<void> {
    const power = listedPowers(this.#item)[index];
    if (!power || !(await confirmDeletion(power.name ? powerName(power) : t("Editor.thisPower")))) return;
    this.#openPower = null;
    await this.sheet.change(() => removePower(this.#item, index));
  }

  #addGrant(uuid: unknown, target: EventTarget | null): Promise<unknown> {
    const granter = this.sheet.document;
    const values = { name: granter.name };
    if (!isItem(granter, "role", "ability")) throw new Refusal("dropOnItem", values);
    if (!this.sheet.isEditable) throw new Refusal("notEditable", values);
    return addGrant(granter, uuid, lineAround(target));
  }

  async view(): Promise<RenderContext> {
    const item = this.sheet.document;
    const typed: unknown = item;
    const covers = isItem(typed, "armor") && typed.system.covers;
    return {
      name: item.name,
      img: item.img,
      isGM: game.user.isGM,
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      facts: numbersOf(item),
      fields: await itemFields(this.#item),
      powers: powersView(this.#item, this.sheet.isEditable ? this.#openPower : null),
      covers: covers && PARTS.map((part) => ({ part, name: t(`Part.${part}`), covered: covers.includes(part) })),
      grants: isItem(typed, "role", "ability") && (await grantsOf(typed)),
      texts: await textsOf(item, "description", this.sheet.isEditable),
      key: fieldsOf(item).text("key", { required: true, hint: t("Sheet.keyHint") }),
    };
  }

  /** A drop into a text makes a link there. */
  listen(): void {
    const grant = (uuid: unknown, target: EventTarget | null) => this.sheet.change(() => this.#addGrant(uuid, target));
    takeDrops(this.sheet.element, (target) => !around(target, "prose-mirror"), grant);
  }

  /** Whether a control belongs to a power or a grant. Any other is a plain field, which the sheet stores. */
  handles(control: Control): boolean {
    return (
      (this.sheet.isEditable && isPowerField(control.name)) || control.matches("[data-new-outcome], [data-new-grant]")
    );
  }

  save(entry: Entry): unknown {
    const { control, value } = entry;
    if (isPowerField(control.name)) return savePowerField(this.#item, entry);
    if (control.matches("[data-new-grant]")) return this.#addGrant(value, control);
    return value && addOutcome(this.#item, powerAround(control), value);
  }
}
