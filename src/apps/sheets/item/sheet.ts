import { isItem } from "../../../data/guards.ts";
import { t } from "../../../i18n.ts";
import { PARTS } from "../../../rules/creature/body.ts";
import { attempt } from "../../attempt.ts";
import { ItemSheetBase, templatePath, type RenderContext, type RenderOptions } from "../../base.ts";
import { around, changedControl } from "../../windows.ts";
import { pickImage, saveField } from "../editing.ts";
import { factsOf } from "../facts.ts";
import { fieldsOf, textsOf } from "../fields.ts";
import { patchSheet } from "../patch.ts";
import { itemFields } from "./fields.ts";
import { addGrant, grantsOf, removeGrant } from "./grants.ts";

const PARTIALS = ["parts/field", "parts/input", "parts/portrait", "parts/prose", "item/grants"];

function lineAround(target: EventTarget | null): number | undefined {
  const line = around(target, "[data-grant]")?.dataset.grant;
  return line === undefined ? undefined : Number(line);
}

/** The sheet of all eight item types. */
export class RecordSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["terminals", "filed"],
    position: { width: 540, height: 600 },
    window: { resizable: true },
    actions: {
      pickImage(this: RecordSheet): void {
        void pickImage(this.document);
      },
      toggleCover(this: RecordSheet, _event: Event, { dataset }: HTMLElement): void {
        const armor: unknown = this.document;
        if (!isItem(armor, "armor")) return;
        const covers = PARTS.filter((part) => armor.system.covers.includes(part) !== (part === dataset.part));
        void attempt(() => armor.update({ system: { covers } }));
      },
      removeGrant(this: RecordSheet, event: Event, target: HTMLElement): void {
        const [granter, line] = [this.document, lineAround(target)];
        if (!isItem(granter, "role", "ability") || line === undefined) return;
        void attempt(() => removeGrant(granter, line, Number(target.dataset.option)), event);
      },
    },
  };

  static override PARTS = { sheet: { template: templatePath("item/sheet"), templates: PARTIALS.map(templatePath) } };

  #addGrant(uuid: unknown, target: EventTarget | null): void {
    const [granter, line] = [this.document, lineAround(target)];
    if (!this.isEditable || !isItem(granter, "role", "ability")) return;
    void attempt(() => addGrant(granter, uuid, line));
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
      facts: factsOf(item),
      fields: await itemFields(item),
      covers: covers && PARTS.map((part) => ({ part, name: t(`Part.${part}`), covered: covers.includes(part) })),
      grants: isItem(typed, "role", "ability") && (await grantsOf(typed)),
      texts: await textsOf(item, "description", this.isEditable),
      key: fieldsOf(item).text("key", true),
    };
  }

  override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
    if (!patchSheet(parts, content)) super._replaceHTML(parts, content, options);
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
      this.#addGrant(foundry.utils.getProperty(Object(data), "uuid"), event.target);
    });
  }

  override _onChangeForm(formConfig: unknown, event: Event): void {
    super._onChangeForm(formConfig, event);
    const control = changedControl(event);
    if (control.matches("[data-new-grant]")) {
      this.#addGrant(control.value, control);
      control.value = "";
    } else if (this.isEditable && control.name) void attempt(() => saveField(this.document, control.name, control));
  }

  /** Each field is saved as it changes, so submitting the whole form has nothing to add. */
  override _processFormData(): object {
    return {};
  }
}
