import { t } from "../../i18n.ts";
import { PARTS } from "../../rules/creature/body.ts";
import { houseChange, houseValue, isPart, spanOf, type HouseField } from "../../rules/house-fields.ts";
import { HOUSE_NUMBERS, type HouseNumbers } from "../../rules/house.ts";
import { houseNumbers } from "../../settings.ts";
import { attempt } from "../attempt.ts";
import { templatePath, WindowBase, type RenderContext } from "../base.ts";
import { confirmLoss } from "../dialogs/confirm.ts";
import { wholeIn } from "../inputs.ts";
import { single } from "../windows.ts";

const GROUPS: Record<string, readonly HouseField[]> = {
  fresh: ["startingPoints", "sanity", "adrenaline", "startingReloads"],
  body: PARTS,
  play: ["slots", "spareMagazines", "horrorNumber", "psychosisNumber", "safeNightHitPoints", "safeNightSanity"],
};
const FIELDS = Object.values(GROUPS).flat();

/** Each field is saved as it is left. */
class HouseRules extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: "terminals-house-rules",
    tag: "form",
    classes: ["terminals", "house-rules"],
    window: { title: "TERMINALS.Settings.houseNumbers.name", icon: "fa-solid fa-sliders" },
    position: { width: 600 },
    actions: {
      async reset(this: HouseRules) {
        if (await confirmLoss("House.reset", t("House.confirm"))) await this.#store(() => ({}));
      },
    },
  };

  static override PARTS = { numbers: { template: templatePath("gm/house-rules"), scrollable: [""] } };

  #lastWrite: Promise<unknown> = Promise.resolve();

  override async _prepareContext(): Promise<RenderContext> {
    const house = houseNumbers();
    const describe = (field: HouseField) => ({
      field,
      label: t(isPart(field) ? `Part.${field}` : `House.field.${field}`),
      value: houseValue(house, field),
      standard: houseValue(HOUSE_NUMBERS, field),
    });
    const groups = Object.entries(GROUPS).map(([id, fields]) => ({ id, fields: fields.map(describe) }));
    return { groups };
  }

  override _onChangeForm(_config: unknown, { target }: Event): void {
    const field = FIELDS.find((name) => this.#input(name) === target);
    if (field) void this.#save(field);
  }

  #input(field: HouseField): HTMLInputElement | null {
    return this.rendered ? this.element.querySelector(`input[name="${field}"]`) : null;
  }

  async #save(field: HouseField): Promise<void> {
    const input = this.#input(field);
    if (!input) return;
    const value = await attempt(() => wholeIn(input, ...spanOf(field)));
    input.value = String(value ?? input.defaultValue);
    if (value === undefined) return;
    await this.#store(() => ({
      ...game.settings.get("terminals", "houseNumbers"),
      ...houseChange(houseNumbers(), field, value),
    }));
  }

  /** One write at a time, so that someone who tabs quickly loses none. */
  #store(next: () => Partial<HouseNumbers>): Promise<unknown> {
    const write = () => game.settings.set("terminals", "houseNumbers", next());
    return (this.#lastWrite = this.#lastWrite.then(write, write));
  }

  /** Only fields whose number has changed are touched, so that typing in the others survives. */
  showStored(): void {
    const house = houseNumbers();
    for (const field of FIELDS) {
      const [input, value] = [this.#input(field), String(houseValue(house, field))];
      if (input && input.defaultValue !== value) Object.assign(input, { defaultValue: value, value });
    }
  }
}

export const houseRules = single(() => new HouseRules());
Hooks.on("terminals.settingChanged", () => houseRules().showStored());
