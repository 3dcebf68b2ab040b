import { t } from "../../i18n.ts";
import { isStandardPart, PARTS } from "../../rules/creature/parts.ts";
import { houseChange, houseValue, spanOf, type HouseField } from "../../rules/house-fields.ts";
import { HOUSE_NUMBERS } from "../../rules/house.ts";
import { houseNumbers } from "../../settings.ts";
import { templatePath, WindowBase, type RenderContext } from "../base.ts";
import { confirmLoss } from "../dialogs/confirm.ts";
import { numberFrom, type Entry } from "../window/answers.ts";
import { numberField } from "../window/fields.ts";
import { single } from "../window/helpers.ts";

const GROUPS: Record<string, readonly HouseField[]> = {
  fresh: ["startingPoints", "sanity", "adrenaline", "startingReloads"],
  body: PARTS,
  play: ["slots", "spareMagazines", "horrorNumber", "psychosisNumber", "safeNightHitPoints", "safeNightSanity"],
};
const FIELDS = Object.values(GROUPS).flat();

const labelOf = (field: HouseField): string => t(isStandardPart(field) ? `Part.${field}` : `House.field.${field}`);

/** Each field is saved as it is left. */
class HouseRules extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: "terminals-house-rules",
    tag: "form",
    classes: ["house-rules"],
    window: { title: "TERMINALS.Settings.houseNumbers.name", icon: "fa-solid fa-sliders" },
    position: { width: 600 },
    actions: {
      async reset(this: HouseRules) {
        if (await confirmLoss("House.reset", t("House.confirm")))
          await this.change(() => game.settings.set("terminals", "houseNumbers", {}));
      },
    },
  };

  static override PARTS = { numbers: { template: templatePath("gm/house-rules") } };

  override readonly watches = ["terminals.settingChanged"] as const;

  override async _prepareContext(): Promise<RenderContext> {
    const house = houseNumbers();
    const describe = (field: HouseField) =>
      numberField({
        name: field,
        label: labelOf(field),
        value: houseValue(house, field),
        hint: t("House.standard", { value: houseValue(HOUSE_NUMBERS, field) }),
      });
    return { groups: Object.entries(GROUPS).map(([id, fields]) => ({ id, fields: fields.map(describe) })) };
  }

  override save({ control, value }: Entry): unknown {
    const field = FIELDS.find((name) => name === control.name);
    if (!field) return null;
    const [min, max] = spanOf(field);
    const { number } = numberFrom(value, labelOf(field), { min, max });
    return game.settings.set("terminals", "houseNumbers", {
      ...game.settings.get("terminals", "houseNumbers"),
      ...houseChange(houseNumbers(), field, number),
    });
  }
}

export const houseRules = single(() => new HouseRules());
