import { Refusal, t } from "../../i18n.ts";
import { COVERS } from "../../rules/combat/weapon.ts";
import { recordOf } from "../../rules/basics.ts";
import type { Forecast } from "../../rules/forecast/forecast.ts";
import { FORECAST_LIMITS, forecastProblem, SIDES, USUAL_AIMS, type Setup } from "../../rules/forecast/setup.ts";
import { combatRulings, isOn } from "../../settings.ts";
import { templatePath, WindowBase, type RenderContext, type RenderOptions } from "../base.ts";
import { chartOf, counted } from "./chart.ts";
import { candidatesOn, likelyFighters } from "./roster.ts";
import { runForecast } from "./run.ts";
import { entrantOf, groundAround } from "./scene.ts";

const AIMS = ["head", "torso"] as const;
const USUAL_FIGHTS = 2000;
const FIGHTS = [500, USUAL_FIGHTS, 10_000, FORECAST_LIMITS.fights];
const TACTICS = ["target", "weapon", "stream", "dodge", "map", "omitted"];

class ForecastWindow extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: "terminals-forecast",
    classes: ["terminals", "forecast"],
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

  /** The choices live in the form, which is drawn once for each opening. */
  static override PARTS = {
    setup: { template: templatePath("forecast/setup") },
    chart: { template: templatePath("forecast/chart"), templates: [templatePath("forecast/bar")] },
  };

  #scene?: Scene.Implementation;
  #running?: AbortController;
  #forecast: Forecast | null = null;

  async open(): Promise<Forecast | null> {
    this.#scene = game.scenes.viewed ?? game.scenes.active;
    this.#forecast = null;
    await this.render({ force: true });
    return this.run();
  }

  override async _prepareContext(): Promise<RenderContext> {
    const candidates = candidatesOn(this.#scene);
    const likely = likelyFighters(candidates);
    return {
      sides: SIDES.map((side) => ({
        side,
        aim: USUAL_AIMS[side],
        tokens: candidates
          .filter((candidate) => candidate.side === side)
          .map((candidate) => ({ id: candidate.id, name: candidate.token.name, ticked: likely.includes(candidate) })),
      })),
      covers: recordOf(COVERS, (cover) => t(`Cover.${cover}`)),
      aims: recordOf(AIMS, (part) => t(`Part.${part}`)),
      fights: FIGHTS.map((value) => ({ value, label: counted(value), usual: value === USUAL_FIGHTS })),
      tactics: TACTICS,
      chart: this.#forecast && chartOf(this.#forecast),
    };
  }

  override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#running?.abort();
  }

  #control(name: string): HTMLInputElement | null {
    return this.element.querySelector(`[name="${name}"]`);
  }

  /** The tokens are read afresh for each run, so moving or wounding one counts. */
  #setup(): Setup {
    const chosen = <Option>(name: string, options: readonly Option[]) =>
      options.find((option) => option === this.#control(name)?.value);
    const ticked = candidatesOn(this.#scene).filter(({ id }) => this.#control(`in-${id}`)?.checked);
    const [first] = ticked;
    if (!first) throw new Refusal("Forecast.party");
    if (ticked.length > FORECAST_LIMITS.combatants) throw new Refusal("Forecast.combatants", FORECAST_LIMITS);
    const setup = {
      entrants: ticked.map((one) => entrantOf(one, chosen(`cover-${one.id}`, COVERS) ?? "none", ticked)),
      ground: groundAround(first.token),
      rulings: combatRulings(),
      dodgeStep: isOn("dodgeStep"),
      aims: recordOf(SIDES, (side) => chosen(`aim-${side}`, AIMS) ?? USUAL_AIMS[side]),
      fights: Number(this.#control("fights")?.value),
      seed: this.#control("seed")?.valueAsNumber ?? NaN,
    };
    const problem = forecastProblem(setup);
    if (problem) throw new Refusal(`Forecast.${problem}`, FORECAST_LIMITS);
    return setup;
  }

  /** The status line is a live region, so it is changed in place and not drawn again. */
  #show(status: string, busy = false): void {
    if (!this.rendered) return;
    this.element.querySelector("output")?.replaceChildren(status);
    const cancel = this.element.querySelector<HTMLElement>('[data-action="cancel"]');
    if (!busy && cancel?.matches(":focus")) this.element.querySelector<HTMLElement>('[data-action="run"]')?.focus();
    for (const element of [cancel, this.element.querySelector("progress")]) element?.toggleAttribute("hidden", !busy);
  }

  /** Resolves to null if it is refused, cancelled or overtaken by another run. */
  async run(): Promise<Forecast | null> {
    this.#running?.abort();
    const running = (this.#running = new AbortController());
    const progress = (share: number) => this.element.querySelector("progress")?.setAttribute("value", `${share}`);
    let forecast: Forecast | null = null;
    let status: string;
    try {
      const setup = this.#setup();
      progress(0);
      this.#show(t("Forecast.running", { fights: counted(setup.fights) }), true);
      forecast = await runForecast(setup, (done) => progress(done / setup.fights), running.signal);
      status = forecast ? chartOf(forecast).summary : t("Forecast.cancelled");
    } catch (error) {
      status = error instanceof Refusal ? error.message : t("Forecast.failed", { reason: String(error) });
    }
    if (this.#running !== running || !this.rendered) return null;
    this.#forecast = forecast;
    await this.render({ parts: ["chart"] });
    if (this.#running === running) this.#show(status);
    return forecast;
  }
}

export const forecastWindow = new ForecastWindow();
