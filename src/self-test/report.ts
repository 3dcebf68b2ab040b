import { SCHEMA_VERSION } from "../data/format.ts";
import { t } from "../i18n.ts";
import type { Result } from "./run.ts";

export const rowOf = ({ step, state, error }: Result) => ({
  state,
  error,
  label: t(`SelfTest.Step.${step}`),
  stateLabel: t(`SelfTest.State.${state}`),
});

export function summaryOf(results: Result[]): string {
  const failed = results.filter(({ state }) => state === "failed").length;
  return t(`SelfTest.Summary.${failed > 0 ? "failed" : "passed"}`, { failed, total: results.length });
}

/** Plain text for a bug report. It leaves out the address of the server. */
export function reportOf(results: Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const steps = results
    .map(rowOf)
    .flatMap(({ label, stateLabel, error }) => [
      `[${stateLabel}] ${label}`,
      ...(error?.split("\n").map((line) => `    ${line.replaceAll(location.origin, "")}`) ?? []),
    ]);
  return [
    `${t("SelfTest.title")}: ${summaryOf(results)}`,
    t("SelfTest.Report.system", { version: game.system.version, format: SCHEMA_VERSION }),
    t("SelfTest.Report.host", { version: game.version, world: game.world.id }),
    t("SelfTest.Report.browser", { browser: navigator.userAgent }),
    t("SelfTest.Report.modules", { modules: modules.join(", ") || t("SelfTest.Report.none") }),
    "",
    ...steps,
  ].join("\n");
}
