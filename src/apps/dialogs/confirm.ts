import { t } from "../../i18n.ts";
import { ask } from "./ask.ts";

/** Asks before something is lost. `deed` is a key in lang/, for the title and the button that goes ahead. */
export async function confirmLoss(deed: string, question: string): Promise<boolean> {
  return (await ask({ title: t(deed), hint: question, buttons: [deed], destroys: true })) !== null;
}

export const confirmDeletion = (name: string): Promise<boolean> =>
  confirmLoss("Sheet.delete", t("Sheet.deleteHint", { name }));
