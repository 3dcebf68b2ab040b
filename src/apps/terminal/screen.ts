import { answerAs, resetTerminal, setLocked, showScreen } from "../../actions/terminal/machine.ts";
import { changesTo } from "../../change-hooks.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { actingCreatures, allCharacters, documentAt } from "../../data/lookup.ts";
import type { TerminalPage } from "../../data/terminal.ts";
import { visitOf } from "../../data/visits.ts";
import { Refusal, t } from "../../i18n.ts";
import { interpret, VERBS, type Intent } from "../../rules/terminal/shell.ts";
import { listingOf, TERMINAL_LIMITS } from "../../rules/terminal/terminal.ts";
import { templatePath, WindowBase, type RenderContext, type RenderOptions } from "../base.ts";
import { confirmLoss } from "../dialogs/confirm.ts";
import { selectField } from "../window/fields.ts";
import { changedControl, openSheet } from "../window/helpers.ts";
import { Session, vocabulary } from "./session.ts";
import { screenView, wordFor } from "./view.ts";

const ownCharacters = (): CreatureActor[] => allCharacters().filter(({ isOwner }) => isOwner);

/** After any of these, a screen's terminal or character may be gone, or no longer this user's to use. */
const ENDINGS = [
  "updateActor",
  "deleteActor",
  "updateJournalEntryPage",
  "deleteJournalEntryPage",
  "deleteJournalEntry",
] as const;

/** One character's screen. It is drawn from what is stored, so the GM and a spectator see what the operator sees. */
class TerminalScreen extends WindowBase {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["terminal-screen"],
    position: { width: 860, height: 620 },
    window: { resizable: true },
    form: {
      handler(this: TerminalScreen, { submitter }: SubmitEvent) {
        const answering = submitter?.matches("[value=answer]") || this.#box("answer")?.matches(":focus");
        void this.act(() => (answering ? this.#answer() : this.#enter()));
      },
    },
    actions: {
      press(this: TerminalScreen, event: MouseEvent, { dataset }: HTMLElement) {
        if (event.detail > 0) this.#box("typed")?.focus();
        return this.act(() => this.#press(dataset.verb, dataset.id), event);
      },
      show(this: TerminalScreen, event: Event) {
        return this.act(() => showScreen(this.session.page, this.#isShown ? null : this.session.actor), event);
      },
      lock(this: TerminalScreen, event: Event) {
        return this.act(() => setLocked(this.session.page, !this.session.page.system.locked), event);
      },
      edit(this: TerminalScreen) {
        return openSheet(this.session.page);
      },
      async reset(this: TerminalScreen) {
        const { page } = this.session;
        if (await confirmLoss("Terminal.reset", t("Terminal.resetHint", { name: page.name })))
          await resetTerminal(page);
      },
    },
  };

  static override PARTS = {
    screen: { template: templatePath("terminal/screen"), templates: [templatePath("terminal/entry")] },
  };

  override readonly watches = ["updateActor", ...changesTo("Item"), "updateJournalEntryPage"] as const;

  /** The last thing in the transcript, as it was last drawn. */
  #latest = "";
  /** How far back the arrow keys have gone in what was typed. */
  #recalled = 0;

  readonly #closeIfStale = (): void => {
    const { page, actor } = this.session;
    const isAllowed = this.spectating || (actor.isOwner && page.testUserPermission(game.user, "OBSERVER"));
    if (!isAllowed || !isPresent(page) || !game.actors.has(actor.id ?? "")) void this.close();
  };

  constructor(
    public session: Session,
    readonly spectating: boolean,
  ) {
    super();
  }

  override get title(): string {
    const { page, actor } = this.session;
    return this.spectating ? t("Terminal.watching", { terminal: page.name, name: actor.name }) : page.name;
  }

  get #isShown(): boolean {
    return this.session.page.system.shown === this.session.actor.id;
  }

  #box(name: "typed" | "answer"): HTMLInputElement | null {
    return this.element.querySelector(`input[name=${name}]`);
  }

  #take(name: "typed" | "answer"): string {
    const box = this.#box(name);
    const text = box?.value.trim() ?? "";
    if (box) box.value = "";
    return text;
  }

  #perform(typed: string, intent: Intent): Promise<unknown> {
    this.#recalled = 0;
    return intent.verb === "logout" ? this.close() : this.session.perform(typed, intent);
  }

  #enter(): unknown {
    const typed = this.#take("typed");
    return typed && this.#perform(typed, interpret(this.session.page.system, typed, vocabulary()));
  }

  #answer(): unknown {
    const text = this.#take("answer");
    return text && answerAs(this.session.page, this.session.actor, text);
  }

  /** A click types its command. One that needs more words is begun at the prompt. */
  #press(named?: string, id = ""): unknown {
    const verb = VERBS.find((one) => one === named);
    if (!verb || this.spectating) return;
    if (verb !== "read" && verb !== "run" && verb !== "password" && verb !== "say")
      return this.#perform(wordFor(verb), { verb });
    const entry = listingOf(this.session.page.system).find((one) => one.id === id);
    if (entry && (verb === "read" || verb === "run"))
      return this.#perform(`${wordFor(verb)} ${entry.name}`, { verb, id });
    const box = this.#box("typed");
    box?.focus();
    return box && (box.value = `${wordFor(verb)} `);
  }

  #recall(event: KeyboardEvent): void {
    const [step, box] = [{ ArrowUp: 1, ArrowDown: -1 }[event.key], this.#box("typed")];
    if (!step || !box || event.target !== box) return;
    event.preventDefault();
    const earlier = ["", ...this.session.visit.exchanges.map(({ typed }) => typed).reverse()];
    this.#recalled = Math.max(0, Math.min(earlier.length - 1, this.#recalled + step));
    box.value = earlier[this.#recalled] ?? "";
  }

  override async _prepareContext(): Promise<RenderContext> {
    const { session, spectating } = this;
    const isGM = game.user.isGM && !spectating;
    const options = ownCharacters().map(({ id, name }) => ({ value: id ?? "", label: name }));
    const chooser = { name: "operator", label: t("Terminal.operator"), options, value: session.actor.id ?? "" };
    return {
      ...(await screenView(session, spectating)),
      isGM,
      spectating,
      shown: this.#isShown,
      limits: TERMINAL_LIMITS,
      chooser: !spectating && options.length > 1 && selectField(chooser),
    };
  }

  override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", (event) => this.#recall(event));
    for (const hook of ENDINGS) Hooks.on(hook, this.#closeIfStale);
  }

  /** Something new is brought into view by its first line, since a file may be longer than the screen. */
  override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const log = this.element.querySelector("[role=log]");
    const last = log?.querySelector<HTMLElement>(":scope > :last-child");
    const latest = `${last?.id} ${last?.textContent.length}`;
    const showLatest = () => log && last && log.scrollTo({ top: last.offsetTop });
    // A window that has only just opened does not have its height yet.
    if (this.#latest === "") requestAnimationFrame(showLatest);
    else if (latest !== this.#latest) showLatest();
    this.#latest = latest;
  }

  override _onChangeForm(formConfig: unknown, event: Event): void {
    super._onChangeForm(formConfig, event);
    const { name, value } = changedControl(event);
    const actor = name === "operator" && ownCharacters().find(({ id }) => id === value);
    if (!actor) return;
    if (game.user.isGM && this.#isShown) void showScreen(this.session.page, null);
    this.session = new Session(this.session.page, actor);
    void this.render();
  }

  override _onClose(options: RenderOptions): void {
    super._onClose(options);
    screens.delete(this);
    for (const hook of ENDINGS) Hooks.off(hook, this.#closeIfStale);
    const { page } = this.session;
    if (game.user.isGM && !this.spectating && this.#isShown && isPresent(page)) void showScreen(page, null);
  }
}

const screens = new Set<TerminalScreen>();

const isPresent = (page: TerminalPage): boolean => documentAt(page.uuid) === page;

const screenOf = (page: TerminalPage, spectating: boolean): TerminalScreen | undefined =>
  [...screens].find((screen) => screen.session.page === page && screen.spectating === spectating);

async function open(page: TerminalPage, actor: CreatureActor, spectating: boolean): Promise<void> {
  const screen = screenOf(page, spectating) ?? new TerminalScreen(new Session(page, actor), spectating);
  if (screen.session.actor !== actor) screen.session = new Session(page, actor);
  screens.add(screen);
  await screen.render({ force: true });
}

/** The selected token's character, or the user's own. A GM with neither gets whoever has used it most. */
export async function logIn(page: TerminalPage, given?: CreatureActor): Promise<void> {
  if (page.pack) throw new Refusal("terminalInPack");
  const own = ownCharacters().sort((a, b) => visitOf(b, page).last - visitOf(a, page).last);
  const actor = given ?? actingCreatures().find((one) => own.includes(one)) ?? own[0];
  if (!actor || !own.includes(actor)) throw new Refusal("noOperator");
  return open(page, actor, false);
}

/** Opens or closes this user's view of the screen that the GM is showing to all. */
export async function followShown(page: TerminalPage): Promise<void> {
  await screenOf(page, true)?.close({ animate: false });
  const actor = allCharacters().find(({ id }) => id === page.system.shown);
  if (actor && screenOf(page, false)?.session.actor !== actor) await open(page, actor, true);
}
