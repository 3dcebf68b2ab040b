import { changesTo } from "../../change-hooks.ts";
import { Refusal, t } from "../../i18n.ts";
import { recordOf } from "../../rules/basics.ts";
import { COVERS } from "../../rules/combat/weapon.ts";
import { CONDITIONS } from "../../rules/creature/conditions.ts";
import type { Forecast } from "../../rules/forecast/forecast.ts";
import { AIMS, FORECAST_LIMITS, forecastProblem, SIDES, USUAL_AIMS, type Setup } from "../../rules/forecast/setup.ts";
import { fightRulings } from "../../settings.ts";
import { templatePath, WindowBase, type RenderContext, type RenderOptions } from "../base.ts";
import { answersOf } from "../window/answers.ts";
import { numberField, optionsOf, selectField } from "../window/fields.ts";
import { chartOf, counted } from "./chart.ts";
import { candidatesOn, likelyFighters } from "./roster.ts";
import { runForecast } from "./run.ts";
import { entrantOf, groundAround } from "./scene.ts";

const USUAL_FIGHTS = 2000;
const FIGHTS = [500, USUAL_FIGHTS, 10_000, FORECAST_LIMITS.fights];
const LAST_SEED = 2 ** 32 - 1;
const TACTICS = ["target", "weapon", "stream", "powers", "conditions", "dodge", "map", "omitted"];

class ForecastWindow extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: "terminals-forecast",
    tag: "form",
    classes: ["forecast"],
    window: { title: "TERMINALS.Forecast.title", icon: "fa-solid fa-chart-bar", resizable: true },
    position: { width: 860, height: 640 },
    actions: {
      run(this: ForecastWindow) {
        return this.run();
      },
      cancel(this: ForecastWindow) {
        this.#running?.abort();
      },
    },
  };

  static override PARTS = {
    setup: { template: templatePath("forecast/setup") },
    chart: { template: templatePath("forecast/chart"), templates: [templatePath("forecast/bar")] },
  };

  override readonly watches = [
    ...changesTo("Token"),
    "updateActor",
    ...changesTo("Item", "ActiveEffect", "Wall"),
    "terminals.settingChanged",
  ] as const;

  #scene?: Scene.Implementation;
  /** Who was ticked when first listed. Selecting another token later changes nothing. */
  readonly #listed = new Map<string, boolean>();
  /** The set-up that the forecast was made from, as text. */
  #basis = "";
  #running?: AbortController;
  #busy = false;
  #forecast: Forecast | null = null;

  async open(): Promise<Forecast | null> {
    this.#scene = game.scenes.viewed ?? game.scenes.active;
    this.#forecast = null;
    this.#listed.clear();
    await this.close({ animate: false });
    await this.render({ force: true });
    return this.run();
  }

  override async _prepareContext(): Promise<RenderContext> {
    const candidates = candidatesOn(this.#scene);
    const likely = likelyFighters(candidates);
    for (const one of candidates) if (!this.#listed.has(one.id)) this.#listed.set(one.id, likely.includes(one));
    return {
      sides: SIDES.map((side) => ({
        side,
        aim: selectField({
          name: `aim-${side}`,
          label: t("Forecast.aim"),
          options: optionsOf(AIMS, "Forecast.Aim"),
          value: USUAL_AIMS[side],
        }),
        tokens: candidates
          .filter((candidate) => candidate.side === side)
          .map(({ id, token }) => ({ id, name: token.name, ticked: this.#listed.get(id) })),
      })),
      covers: recordOf(COVERS, (cover) => t(`Cover.${cover}`)),
      fights: selectField({
        name: "fights",
        label: t("Forecast.fights"),
        options: FIGHTS.map((fights) => ({ value: `${fights}`, label: counted(fights) })),
        value: `${USUAL_FIGHTS}`,
      }),
      seed: numberField({
        name: "seed",
        label: t("Forecast.seed"),
        dataset: { tooltip: "TERMINALS.Forecast.seedHint" },
        value: 1,
        max: LAST_SEED,
      }),
      tactics: TACTICS,
      busy: this.#busy,
      chart: this.#forecast && chartOf(this.#forecast),
    };
  }

  override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#running?.abort();
    this.#busy = false;
  }

  override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", () => void this.render());
  }

  /** A forecast is dimmed, and said to be out of date, once anything that it was made from has changed. */
  override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const stale = this.#isStale();
    this.element.classList.toggle("stale", stale);
    if (this.#forecast && !this.#busy) this.#show(stale ? t("Forecast.stale") : chartOf(this.#forecast).summary);
  }

  #isStale(): boolean {
    try {
      return this.#forecast !== null && JSON.stringify(this.#setup()) !== this.#basis;
    } catch (error) {
      if (error instanceof Refusal) return true;
      throw error;
    }
  }

  /** The tokens are read afresh for each run, so moving or wounding one counts. */
  #setup(): Setup {
    const { choice, number, text, ticked: isTicked } = answersOf(this.form);
    const ticked = candidatesOn(this.#scene).filter(({ id }) => isTicked(`in-${id}`));
    const [first] = ticked;
    if (!first) throw new Refusal("Forecast.party");
    if (ticked.length > FORECAST_LIMITS.combatants) throw new Refusal("Forecast.combatants", FORECAST_LIMITS);
    const setup = {
      entrants: ticked.map((one) => entrantOf(one, choice(`cover-${one.id}`, COVERS) ?? "none", ticked)),
      ground: groundAround(first.token),
      rulings: { ...fightRulings(), confirmResults: false },
      conditions: CONDITIONS,
      aims: recordOf(SIDES, (side) => choice(`aim-${side}`, AIMS) ?? USUAL_AIMS[side]),
      fights: Number(text("fights")),
      seed: number("seed") ?? 0,
    };
    const problem = forecastProblem(setup);
    if (problem) throw new Refusal(`Forecast.${problem}`, FORECAST_LIMITS);
    return setup;
  }

  /** The status line is a live region, so it is changed in place and not drawn again. */
  #show(status: string): void {
    const line = this.element?.querySelector("output.status");
    if (line && line.textContent !== status) line.textContent = status;
  }

  /** Resolves to null if it is refused, cancelled or overtaken by another run. */
  async run(): Promise<Forecast | null> {
    this.#running?.abort();
    const running = (this.#running = new AbortController());
    const progress = (share: number) => this.element?.querySelector("progress")?.setAttribute("value", `${share}`);
    let forecast: Forecast | null = null;
    let [status, basis] = ["", ""];
    try {
      const setup = this.#setup();
      basis = JSON.stringify(setup);
      progress(0);
      this.#busy = true;
      this.#show(t("Forecast.running", { fights: counted(setup.fights) }));
      void this.render();
      forecast = await runForecast(setup, (done) => progress(done / setup.fights), running.signal);
      status = t("Forecast.cancelled");
    } catch (error) {
      status = error instanceof Refusal ? error.message : t("Forecast.failed", { reason: String(error) });
    }
    if (this.#running !== running || !this.rendered) return null;
    [this.#forecast, this.#basis, this.#busy] = [forecast, basis, false];
    await this.render();
    if (this.#running === running && !forecast) this.#show(status);
    return forecast;
  }
}

export const forecastWindow = new ForecastWindow();
