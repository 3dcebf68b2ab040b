import { readPower, type HeldPower, type Power, type PowerTrigger } from "../rules/powers/power.ts";

/** The fields of any of our items that its powers depend on. */
interface Powered {
  uuid: string;
  name: string;
  type: string;
  system: { key: string; powers: readonly object[]; consumed?: boolean; equipped?: boolean; sense?: string };
}

const read = new WeakMap<object, Power | null>();

function powerIn(stored: object): Power | null {
  if (!read.has(stored)) read.set(stored, readPower(stored));
  return read.get(stored) ?? null;
}

export const powerId = (item: { uuid: string }, index: number): string => `${item.uuid}#${index}`;

export function powersOn({ uuid: id, name, type, system }: Powered): HeldPower[] {
  const { key, powers, consumed = false, equipped = false, sense = "" } = system;
  const item = { id, key, name, isWeapon: type === "firearm" || type === "melee", consumed, equipped, sense };
  return powers.flatMap((stored, index) => {
    const power = powerIn(stored);
    // Armor does nothing from inside a bag.
    return power && (type !== "armor" || equipped) ? { ...power, id: powerId({ uuid: id }, index), item } : [];
  });
}

export const hasTrigger = (item: Powered, trigger: PowerTrigger): boolean =>
  powersOn(item).some((power) => power.trigger === trigger);

export const hasOutcome = (item: Powered, type: string): boolean =>
  powersOn(item).some(({ outcomes }) => outcomes.some((outcome) => outcome.type === type));

/** The world time that a power has left an item switched on for, in minutes. */
export function minutesLeft({ until }: { until: number | null }): number {
  return Math.max(0, Math.ceil(((until ?? -Infinity) - game.time.worldTime) / 60));
}
