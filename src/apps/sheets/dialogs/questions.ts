import { t } from "../../../i18n.ts";
import { ask } from "../../dialogs/ask.ts";
import { numberField } from "../../window/fields.ts";

export const amountField = (value: string, min: number) =>
  numberField({ name: "amount", label: t("Field.amount"), value, min });

/** Asks which of several things is meant, and gives its `value`. */
export async function pick(
  title: string,
  hint: string,
  choices: { value: string; name: string; img?: string | null }[],
) {
  const answer = await ask({ title, hint, template: "dialogs/pick", context: { choices } });
  return answer?.button.dataset.value;
}
