import { templatePath } from "../base.ts";
import { answersOf, type Answers } from "./form.ts";

/** Shows a small form, and resolves to its answers, or to null if it is closed. */
export async function ask(title: string, template: string, context: object, label: string): Promise<Answers | null> {
  let answers: Answers | null = null;
  await foundry.applications.api.DialogV2.prompt({
    window: { title },
    classes: ["terminals"],
    position: { width: 340 },
    content: await foundry.applications.handlebars.renderTemplate(templatePath(template), { ...context }),
    ok: { label, callback: (_event: Event, { form }: HTMLButtonElement) => void (answers = form && answersOf(form)) },
  });
  return answers;
}
