import { ownConditions, storeCondition } from "../../data/own-conditions.ts";
import { t } from "../../i18n.ts";
import { templatePath, WindowBase, type RenderContext } from "../base.ts";
import { confirmLoss } from "../dialogs/confirm.ts";
import { around, single } from "../window/helpers.ts";
import { editCondition } from "./condition-editor.ts";
import { describeCondition } from "../conditions/words.ts";

const keyAround = (button: HTMLElement) => around(button, "[data-key]")?.dataset.key;

async function deleteCondition(key = ""): Promise<void> {
  const name = ownConditions().get(key)?.name;
  if (name && (await confirmLoss("Sheet.delete", t("OwnCondition.deleteHint", { name }))))
    await storeCondition(key, null);
}

/** The list of the GM's own conditions. */
class OwnConditions extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: "terminals-own-conditions",
    classes: ["filed", "own-conditions"],
    window: { title: "TERMINALS.Settings.conditions.name", icon: "fa-solid fa-biohazard" },
    position: { width: 480 },
    actions: {
      editCondition(this: OwnConditions, event: Event, button: HTMLElement) {
        return this.act(() => editCondition(keyAround(button)), event);
      },
      deleteCondition(this: OwnConditions, event: Event, button: HTMLElement) {
        return this.act(() => deleteCondition(keyAround(button)), event);
      },
    },
  };

  static override PARTS = { list: { template: templatePath("gm/conditions") } };

  override readonly watches = ["terminals.settingChanged"] as const;

  override async _prepareContext(): Promise<RenderContext> {
    return {
      conditions: Array.from(ownConditions(), ([key, rule]) => ({ ...rule, key, text: describeCondition(rule) })),
    };
  }
}

export const ownConditionsWindow = single(() => new OwnConditions());
