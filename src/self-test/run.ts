import { t } from "../i18n.ts";
import { isWriter, writingGM } from "../writer/claim.ts";
import { idle } from "../writer/queue.ts";
import { bearCondition, usePower } from "./condition.ts";
import { checkFeatures, drawSheets, openPacks } from "./content.ts";
import { checkEncounter } from "./encounter.ts";
import { messageOf } from "./expect.ts";
import { drawCard, fireVolley, passTurn, reloadGun, rollCheck, shoot, stream, undoShot } from "./fight.ts";
import { checkWhispers, enrichText, useWindow } from "./interface.ts";
import { checkTokens } from "./map.ts";
import { emptyContainer, imaginePhantom, operateTerminal } from "./scenery.ts";
import { buildStage } from "./stage.ts";
import { keepPrivate, sweep } from "./temporary.ts";

const STEPS = [
  "features",
  "packs",
  "writer",
  "sheets",
  "window",
  "links",
  "stage",
  "check",
  "firefight",
  "card",
  "whisper",
  "undo",
  "stream",
  "reload",
  "condition",
  "power",
  "turn",
  "volley",
  "encounter",
  "container",
  "phantom",
  "terminal",
  "cleanUp",
] as const;
const STEP_SECONDS = 60;

export interface Result {
  step: (typeof STEPS)[number];
  state: "waiting" | "running" | "passed" | "failed" | "skipped";
  error?: string;
}

export const notRun = (): Result[] => STEPS.map((step) => ({ step, state: "waiting" }));

let running = false;

function inTime<Value>(work: Promise<Value>, seconds = STEP_SECONDS): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(t("SelfTest.Fault.timeout", { seconds }))), seconds * 1000);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Only the writer's tab sees every message before it is posted, and there is one such tab, so runs cannot collide. */
async function takeStage(): Promise<true> {
  if (!isWriter()) throw new Error(t("SelfTest.Fault.notWriter", { name: writingGM()?.name ?? "" }));
  await idle();
  await sweep();
  return true;
}

async function cleanUp(): Promise<void> {
  // A stuck writer has failed a step already, and must not keep the documents alive as well.
  await inTime(idle(), STEP_SECONDS / 6).catch(() => undefined);
  await sweep();
}

type Step = <Value>(name: Result["step"], work: () => Promise<Value>) => Promise<Value | undefined>;

async function playFight(step: Step): Promise<void> {
  const stage = await step("stage", buildStage);
  if (!stage) return;
  await step("check", () => rollCheck(stage));
  const card = await step("firefight", () => shoot(stage));
  if (card) {
    await step("card", () => drawCard(card, stage));
    await step("whisper", () => checkWhispers(card));
    await step("undo", () => undoShot(card, stage));
  }
  await step("stream", () => stream(stage));
  await step("reload", () => reloadGun(stage));
  await step("condition", () => bearCondition(stage));
  await step("power", () => usePower(stage));
  await step("turn", () => passTurn(stage));
  await step("volley", () => fireVolley(stage));
  await step("encounter", () => checkEncounter(stage));
  await step("container", () => emptyContainer(stage));
  await step("phantom", () => imaginePhantom(stage));
  await step("terminal", () => operateTerminal(stage));
}

/** Tells `show` of every change. A step that needs one that failed is skipped. */
export async function runSelfTest(show: (results: Result[]) => void): Promise<void> {
  if (running) return;
  running = true;
  let results = notRun();
  const record = (result: Result) => show((results = results.map((old) => (old.step === result.step ? result : old))));
  const step: Step = async (name, work) => {
    record({ step: name, state: "running" });
    try {
      const value = await inTime(work());
      record({ step: name, state: "passed" });
      return value;
    } catch (error) {
      console.warn(`The Terminals self-test failed at "${name}".`, error);
      record({ step: name, state: "failed", error: messageOf(error) });
      return undefined;
    }
  };

  const stopHiding = keepPrivate();
  try {
    await step("features", () => checkFeatures().then(checkTokens));
    await step("packs", openPacks);
    if (!(await step("writer", takeStage))) return;
    await step("sheets", drawSheets);
    await step("window", useWindow);
    await step("links", enrichText);
    await playFight(step);
    await step("cleanUp", cleanUp);
  } finally {
    stopHiding();
    running = false;
    show(results.map((result) => (result.state === "waiting" ? { ...result, state: "skipped" } : result)));
  }
}

export async function sweepLeftovers(): Promise<void> {
  if (!running) await sweep();
}
