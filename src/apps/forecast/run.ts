import type { Forecast } from "../../rules/forecast/forecast.ts";
import type { Setup } from "../../rules/forecast/setup.ts";
import type { Report } from "./worker.ts";

/** Forecasts off the main thread. Resolves to null if it is cancelled. */
export function runForecast(setup: Setup, onProgress: (done: number) => void, signal: AbortSignal) {
  let worker: Worker | undefined;
  return new Promise<Forecast | null>((resolve, reject) => {
    worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Report>) =>
      typeof data === "number" ? onProgress(data) : resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message || "The worker did not load."));
    signal.addEventListener("abort", () => resolve(null));
    worker.postMessage(setup);
  }).finally(() => worker?.terminate());
}
