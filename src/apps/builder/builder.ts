import { completeBuild } from "../../actions/roles/complete.ts";
import { loadLibrary, loadRoles, offerOf } from "../../actions/roles/library.ts";
import { hasRole, roleIdOf } from "../../actions/roles/take.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { listOf, Refusal, t } from "../../i18n.ts";
import { ATTRIBUTES } from "../../rules/basics.ts";
import { SENSES } from "../../rules/powers/power.ts";
import { authorize } from "../../writer/actions.ts";
import { attempt } from "../attempt.ts";
import { templatePath, WindowBase, type RenderContext, type RenderOptions } from "../base.ts";
import { confirmLoss } from "../dialogs/confirm.ts";
import { around, changedControl } from "../window/helpers.ts";
import { Draft, type Step } from "./draft.ts";
import { PAGES, summaryOf } from "./pages.ts";

const toggled = (keys: string[], key: string, on: boolean): string[] =>
  on ? [...keys, key] : keys.filter((other) => other !== key);

function record(draft: Draft, { name, value, checked, dataset }: HTMLInputElement): void {
  const { choices } = draft;
  if (name === "role") draft.role = draft.roles.find(({ item }) => item.uuid === value);
  if (name === "name") draft.typedName = value;
  if (name === "portrait") draft.pickedPortrait = value;
  if (name === "sense") choices.sense = SENSES.find((sense) => sense === value) ?? choices.sense;
  if (dataset.line) choices.picks[Number(dataset.line)] = Number(value);
  if (name !== "specialty") return;
  if (draft.specialties.own.includes(value)) choices.forgotten = toggled(choices.forgotten, value, !checked);
  else choices.specialties = toggled(choices.specialties, value, checked);
}

const lossOf = ({ actor, losses }: Draft): string | false =>
  losses.length > 0 && t("Builder.loses", { name: actor.name, items: listOf(losses) });

class Builder extends WindowBase {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["builder"],
    position: { width: 900, height: 600 },
    window: { resizable: true },
    form: {
      handler(this: Builder) {
        return this.#advance();
      },
    },
    actions: {
      go(this: Builder, _event: Event, { dataset }: HTMLElement) {
        return this.#show(this.draft.steps.find((step) => step === dataset.step));
      },
      adjust(this: Builder, _event: Event, { dataset }: HTMLElement) {
        const attribute = ATTRIBUTES.find((key) => key === dataset.attribute);
        if (attribute) this.draft.adjust(attribute, Number(dataset.by));
        return this.render();
      },
      random(this: Builder) {
        this.draft.randomize();
        return this.#show(this.draft.steps.at(-1));
      },
    },
  };

  static override PARTS = {
    steps: { template: templatePath("builder/steps") },
    page: {
      template: templatePath("builder/page"),
      templates: Object.keys(PAGES).map((step) => templatePath(`builder/${step}`)),
    },
    summary: { template: templatePath("builder/summary") },
    footer: { template: templatePath("builder/footer") },
  };

  #step: Step;
  #finishing = false;

  constructor(readonly draft: Draft) {
    super();
    this.#step = draft.task === "drop" ? "choices" : "role";
  }

  override get title(): string {
    const { actor, role, task } = this.draft;
    return t(`Builder.title.${task}`, { name: actor.name, role: role?.item.name ?? "" });
  }

  async #show(step: Step | undefined): Promise<void> {
    this.#step = step ?? this.#step;
    await this.render();
    if (this.rendered) this.element.querySelector("[data-application-part=page]")?.scrollTo(0, 0);
  }

  /** Next, or on the last step Finish. */
  async #advance(): Promise<void> {
    const { steps } = this.draft;
    const next = steps[steps.indexOf(this.#step) + 1];
    if (next) return this.#show(next);
    if (this.#finishing) return;
    this.#finishing = true;
    try {
      await attempt(() => this.draft.finish());
    } finally {
      this.#finishing = false;
    }
    if (isStale(this.draft)) await this.close();
    else await this.#show(steps.find((step) => this.draft.problemAt(step)));
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const { draft } = this;
    const [{ steps }, step] = [draft, this.#step];
    const index = steps.indexOf(step);
    const isLast = index === steps.length - 1;
    const problem = (isLast ? steps : [step]).map((each) => draft.problemAt(each)).find(Boolean);
    return {
      ...(await super._prepareContext(options)),
      step,
      isLast,
      previous: steps[index - 1],
      steps: steps.map((id) => ({ id, label: t(`Builder.step.${id}`), now: id === step, done: !draft.problemAt(id) })),
      heading: t(`Builder.heading.${step}`),
      page: await PAGES[step](draft),
      summary: summaryOf(draft),
      loss: isLast && lossOf(draft),
      problem: problem && t(`Refusal.build.${problem.key}`, problem.values),
    };
  }

  override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    // Finish takes the place of Next, so the second click of a double click must not submit.
    this.element.addEventListener("click", (event) => {
      if (event.detail > 1 && around(event.target, "[type=submit]")) event.preventDefault();
    });
    this.element.addEventListener("input", (event) => {
      record(this.draft, changedControl(event));
      void this.render();
    });
  }
}

const isStale = ({ actor, replaces }: Draft): boolean => roleIdOf(actor) !== replaces;

/** By actor. A closed window keeps its draft until the page is reloaded. */
const builders = new Map<string, Builder>();

async function changeRole(actor: CreatureActor, role: Item.OfType<"role">): Promise<void> {
  if (hasRole(actor, role)) throw new Refusal("build.sameRole", { name: actor.name, role: role.name });
  const draft = new Draft(actor, await loadLibrary(), [await offerOf(role)], "drop");
  await builders.get(actor.uuid)?.close();
  if (!draft.hasChoices) {
    const loss = lossOf(draft);
    if (!loss || (await confirmLoss("Sheet.changeRole", loss))) await draft.finish();
    return;
  }
  const builder = new Builder(draft);
  builders.set(actor.uuid, builder);
  await builder.render({ force: true });
}

/** Builds a character, or changes the role of one that is built. Given a role, it asks only for that role's choices, if it has any. */
export async function openBuilder(actor: CreatureActor, role?: Item.OfType<"role">): Promise<void> {
  authorize(game.user, actor);
  await completeBuild(actor);
  if (role) return changeRole(actor, role);
  const [library, roles] = await Promise.all([loadLibrary(), loadRoles()]);
  const earlier = builders.get(actor.uuid);
  const unscored = ATTRIBUTES.every((attribute) => actor.system.toObject().attributes[attribute] === 0);
  const task = !roleIdOf(actor) || unscored ? "build" : "change";
  const resumes = earlier?.draft.task === task && !isStale(earlier.draft);
  const builder = resumes ? earlier : new Builder(new Draft(actor, library, roles, task));
  builders.set(actor.uuid, builder);
  builder.draft.restock(library, roles);
  if (!resumes) await earlier?.close();
  await builder.render({ force: true });
}
