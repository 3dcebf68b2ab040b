import { ask } from "./ask.ts";

/** Asks which of several things is meant, and gives its `value`. */
export async function pick(
  title: string,
  hint: string,
  choices: { value: string; name: string; img?: string | null }[],
) {
  const answer = await ask({ title, hint, template: "dialogs/pick", context: { choices } });
  return answer?.button.dataset.value;
}
