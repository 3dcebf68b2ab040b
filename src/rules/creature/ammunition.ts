import { drain, restore, type Gauge } from "../basics.ts";
import type { Firearm, Weapon } from "../combat/weapon.ts";

export const CHAIN_DIE = 6;
const STREAM_ROUNDS = 5;

export const TRIGGERS = ["single", "stream"] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** The ways that a weapon can be used, its usual one first. */
export function triggersOf(weapon: Weapon): Trigger[] {
  const mode = weapon.kind === "firearm" ? weapon.mode : "single";
  if (mode === "selective") return ["single", "stream"];
  return mode === "stream" || mode === "spray" ? ["stream"] : ["single"];
}

/** What one attack spends, and how many separate hits it can make. */
export function discharge(firearm: Firearm, trigger: Trigger, chainFace: number | null) {
  const { value } = firearm.loaded;
  if (firearm.chainFire && chainFace === CHAIN_DIE) return { rounds: value, bullets: Math.max(1, value) };
  return { rounds: Math.min(value, trigger === "stream" ? STREAM_ROUNDS : 1), bullets: 1 };
}

/** A magazine, or a heap of loose rounds whose maximum means nothing. */
export interface Spare {
  rounds: Gauge;
  loose: boolean;
}

export type ReloadProblem = "full" | "noSpares" | "noBetterSpare";

function fullestSpare<Fit extends Spare>(spares: readonly Fit[]): Fit | undefined {
  return spares.reduce((best, spare) => (best && best.rounds.value >= spare.rounds.value ? best : spare), spares[0]);
}

export function reloadProblem(loaded: Gauge, spares: readonly Spare[]): ReloadProblem | null {
  const fullest = fullestSpare(spares);
  if (fullest && !fullest.loose && fullest.rounds.value > loaded.value) return null;
  if (loaded.value >= loaded.max) return "full";
  if (!fullest?.rounds.value) return "noSpares";
  return fullest.loose ? null : "noBetterSpare";
}

/** Swaps in the fullest magazine, which leaves the old one as a spare, or tops up from loose rounds. */
export function refill(loaded: Gauge, spares: readonly Spare[]): void {
  const fullest = fullestSpare(spares);
  if (fullest && !fullest.loose) {
    const removed = { ...loaded };
    Object.assign(loaded, fullest.rounds);
    Object.assign(fullest.rounds, removed);
    return;
  }
  for (const { rounds, loose } of spares) if (loose) drain(rounds, restore(loaded, rounds.value));
}
