import { t } from "../i18n.ts";
import { templatePath, WindowBase, type RenderContext, type RenderOptions } from "../apps/base.ts";
import { reportOf, rowOf, summaryOf } from "./report.ts";
import { notRun, runSelfTest } from "./run.ts";

export { sweepLeftovers } from "./run.ts";

class SelfTestWindow extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: "terminals-self-test",
    classes: ["terminals"],
    position: { width: 520, top: 40 },
    window: { title: "TERMINALS.SelfTest.title" },
    actions: {
      run(this: SelfTestWindow): void {
        void this.#run();
      },
      async copy(this: SelfTestWindow): Promise<void> {
        await game.clipboard.copyPlainText(reportOf(this.#results));
        ui.notifications.info(t("SelfTest.copied"));
      },
    },
  };

  static override PARTS = { main: { template: templatePath("self-test") } };

  #results = notRun();
  #phase: "ready" | "running" | "done" = "ready";

  async #run(): Promise<void> {
    if (this.#phase === "running") return;
    this.#phase = "running";
    await runSelfTest((results) => {
      this.#results = results;
      void this.render();
    });
    this.#phase = "done";
    await this.render({ force: true });
  }

  override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const [running, done] = [this.#phase === "running", this.#phase === "done"];
    return {
      ...(await super._prepareContext(options)),
      running,
      rows: this.#results.map(rowOf),
      summary: running ? t("SelfTest.Summary.running") : done ? summaryOf(this.#results) : "",
      report: done && reportOf(this.#results),
    };
  }
}

/** There is one, so that a window that was closed in mid-run still has its results. */
const selfTest = new SelfTestWindow();

export const openSelfTest = (): Promise<unknown> => selfTest.render({ force: true });
