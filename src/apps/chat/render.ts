import { templatePath } from "../base.ts";

const PARTIALS = ["roll", "modifiers", "entries", "buttons", "victim", "fold", "folds"].map((name) =>
  templatePath(`chat/${name}`),
);

let partials: Promise<unknown> | undefined;

/** `template` is a name below templates/. */
export async function render(template: string, context: object): Promise<string> {
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  await (partials ??= loadTemplates(PARTIALS).catch((error: unknown) => {
    // The next card tries again.
    partials = undefined;
    throw error;
  }));
  return renderTemplate(templatePath(template), { ...context });
}
