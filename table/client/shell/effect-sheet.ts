import { asData, asText, type Data } from "../../common/objects.ts";
import { CONST } from "../../data/constants.ts";
import { showNodes } from "../apps/application.ts";
import type { FormDataExtended } from "../apps/form-data.ts";
import { selectOptions } from "../apps/form-inputs.ts";
import { DocumentSheetV2 } from "../apps/sheets.ts";
import { ActiveEffect, type EffectChange } from "../documents/item.ts";
import { button, h, iconButton } from "../dom.ts";
import { field } from "./document-dialogs.ts";

const { ADD, MULTIPLY, UPGRADE, DOWNGRADE, OVERRIDE } = CONST.ACTIVE_EFFECT_MODES;
const MODES = {
  [ADD]: "Add",
  [MULTIPLY]: "Multiply",
  [UPGRADE]: "At least",
  [DOWNGRADE]: "At most",
  [OVERRIDE]: "Set",
};

let rowsMade = 0;

function changeRow({ key = "", mode = ADD, value = "", priority }: Partial<EffectChange> = {}): HTMLElement {
  const path = `changes.${rowsMade++}`;
  const row: HTMLElement = h(
    "div",
    { class: "effect-change" },
    h("input", { name: `${path}.key`, value: key, "aria-label": "Path", placeholder: "system.…" }),
    h(
      "select",
      { name: `${path}.mode`, "data-dtype": "Number", "aria-label": "How" },
      ...selectOptions(MODES, { selected: mode }),
    ),
    h("input", { name: `${path}.value`, value, "aria-label": "Value" }),
    h("input", { name: `${path}.priority`, value: priority, type: "hidden", "data-dtype": "Number" }),
    iconButton("Remove this change", "trash", () => row.remove()),
  );
  return row;
}

/** Stands in for Foundry's own sheet, which a system opens as `effect.sheet`. */
export class ActiveEffectConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    window: { contentClasses: ["standard-form"] },
    position: { width: 520 },
    form: { closeOnSubmit: true },
  };

  override async _renderHTML(): Promise<unknown> {
    if (!(this.document instanceof ActiveEffect)) return [];
    const { name, disabled, changes } = this.document;
    const rows = h("div", { class: "standard-form" }, ...changes.map(changeRow));
    const addRow = button("Add a change", () => rows.append(changeRow()), "plus");
    return [
      field("Name", h("input", { name: "name", value: name, required: true })),
      field("Switched off", h("input", { name: "disabled", type: "checkbox", checked: disabled })),
      rows,
      h("footer", { class: "form-footer" }, addRow, h("button", { type: "submit" }, "Save")),
    ];
  }
  override _replaceHTML(result: unknown, content: HTMLElement): void {
    showNodes(result, content);
  }

  override _processFormData(event: Event, form: HTMLFormElement, data: FormDataExtended): Data {
    const { changes, ...rest } = super._processFormData(event, form, data);
    return { ...rest, changes: Object.values(asData(changes)).filter((change) => asText(asData(change).key).trim()) };
  }
}
