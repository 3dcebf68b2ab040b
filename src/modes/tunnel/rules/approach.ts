import { hurt, isOver, isSwimming, type Dive, type Diver, type Scene } from "./dive.ts";
import { swim } from "./swim.ts";

export type Sense = "sight" | "hearing" | "voice" | "touch" | "smell";

/** `side` 0 is the first diver, the third and so on; 1 is the second, the fourth and so on. */
export type Step =
  { kind: "lose"; side: 0 | 1; sense: Sense } | { kind: "trap" | "flood"; count: number } | { kind: "regain" };

const TRAP_TURNS = 2;
const FLOOD_TURNS = 4;

export const APPROACH: readonly Step[] = [
  { kind: "lose", side: 0, sense: "sight" },
  { kind: "lose", side: 1, sense: "touch" },
  { kind: "trap", count: 0 },
  { kind: "lose", side: 0, sense: "hearing" },
  { kind: "trap", count: 1 },
  { kind: "lose", side: 1, sense: "sight" },
  { kind: "trap", count: 2 },
  { kind: "flood", count: 0 },
  { kind: "lose", side: 0, sense: "voice" },
  { kind: "flood", count: 1 },
  { kind: "lose", side: 1, sense: "smell" },
  { kind: "flood", count: 2 },
  { kind: "regain" },
  { kind: "flood", count: 3 },
  { kind: "flood", count: 4 },
];

const taken = ({ phase, round }: Dive): readonly Step[] => (phase === "approach" ? APPROACH.slice(0, round) : []);
const sideOf = (dive: Dive, diver: Diver): number => dive.divers.indexOf(diver) % 2;

export function lostSenses(dive: Dive, diver: Diver): Sense[] {
  const steps = taken(dive);
  if (steps.some(({ kind }) => kind === "regain")) return [];
  return steps.flatMap((step) => (step.kind === "lose" && step.side === sideOf(dive, diver) ? [step.sense] : []));
}

/** How full the tunnel is, from 0 to 1. */
export function floodOf(dive: Dive): number {
  if (dive.phase !== "approach") return 1;
  return taken(dive).filter(({ kind }) => kind === "flood").length / (FLOOD_TURNS + 1);
}

/** A diver whose breath the GM has set keeps it. */
export async function takeBreath(scene: Scene, diver: Diver): Promise<void> {
  diver.air ??= await scene.roll(scene.numbers.breathDie);
  scene.beats.push({ kind: "breath", diver, values: { air: diver.air } });
}

export async function submerge(scene: Scene): Promise<void> {
  scene.dive.phase = "dive";
  scene.dive.round = 1;
  for (const diver of scene.dive.divers) await takeBreath(scene, diver);
}

/** The GM's next event, and then the divers press on toward the chamber, together wherever they can. */
export async function approachStep(scene: Scene): Promise<void> {
  const { dive, beats } = scene;
  const step = APPROACH[dive.round];
  if (!step) return submerge(scene);
  dive.round += 1;

  const swimming = dive.divers.filter(isSwimming);
  if (step.kind === "lose") {
    const losers = swimming.filter((diver) => sideOf(dive, diver) === step.side);
    beats.push(...losers.map((diver) => ({ kind: `lose.${step.sense}`, diver })));
    if (losers.length === 0) beats.push({ kind: "quiet" });
  } else beats.push({ kind: step.kind === "regain" ? "regain" : `${step.kind}.${step.count}` });

  const sprung = step.kind === "trap" && step.count === TRAP_TURNS;
  const places = new Set(swimming.map(({ place }) => place).filter((place) => place > 0));
  const groups = [...places].map((place) => swimming.filter((diver) => diver.place === place));
  for (const group of groups)
    await swim(
      scene,
      group.map((diver) => ({ diver })),
      "in",
      sprung ? 2 : 1,
    );
  if (sprung) for (const diver of swimming) hurt(scene, diver, "trapped", scene.numbers.trap);

  if (isOver(dive)) beats.push({ kind: "over" });
  else if (dive.round === APPROACH.length) await submerge(scene);
}
