import { ownNameOf, type Part } from "../rules/creature/parts.ts";
import { isActive } from "../rules/powers/outcomes.ts";
import { readPower, type HeldPower, type Power, type PowerTrigger } from "../rules/powers/power.ts";
import { isPassive } from "../rules/powers/relevance.ts";
import { isCreature } from "./guards.ts";

/** The fields of any of our items that its powers depend on. */
interface Powered {
  uuid: string;
  name: string;
  type: string;
  parent?: unknown;
  system: { key: string; powers: readonly object[]; consumed?: boolean; equipped?: boolean; sense?: string };
}

const read = new WeakMap<object, Power | null>();

function powerIn(stored: object): Power | null {
  if (!read.has(stored)) read.set(stored, readPower(stored));
  return read.get(stored) ?? null;
}

const powerId = (item: { uuid: string }, index: number): string => `${item.uuid}#${index}`;

function partNamesIn({ part, outcomes }: Power, bearer: unknown): Pick<HeldPower, "partNames"> {
  if (!isCreature(bearer)) return {};
  const partNames: Record<Part, string> = {};
  for (const named of [part, ...outcomes.map((outcome) => outcome.part ?? "")]) {
    const name = ownNameOf(bearer.system, named);
    if (name) partNames[named] = name;
  }
  return Object.keys(partNames).length > 0 ? { partNames } : {};
}

/** All that an item has, whether or not they are in force. */
export function listedPowers({ uuid: id, name, type, system, parent }: Powered): HeldPower[] {
  const { key, powers, consumed = false, equipped = false, sense = "" } = system;
  const item = { id, key, name, isWeapon: type === "firearm" || type === "melee", consumed, equipped, sense };
  return powers.flatMap((stored, index) => {
    const power = powerIn(stored);
    return power ? { ...power, ...partNamesIn(power, parent), id: powerId({ uuid: id }, index), item } : [];
  });
}

/** Armor does nothing from inside a bag. An inactive power that would happen is kept, so that it is refused by name. */
export const powersOn = (item: Powered): HeldPower[] =>
  item.type === "armor" && !item.system.equipped
    ? []
    : listedPowers(item).filter((power) => !isPassive(power.trigger) || isActive(power));

export const hasTrigger = (item: Powered, trigger: PowerTrigger): boolean =>
  powersOn(item).some((power) => power.trigger === trigger);

export const hasOutcome = (item: Powered, type: string): boolean =>
  powersOn(item).some(({ outcomes }) => outcomes.some((outcome) => outcome.type === type));

/** The world time that a power has left an item switched on for, in minutes. */
export function minutesLeft({ until }: { until: number | null }): number {
  return Math.max(0, Math.ceil(((until ?? -Infinity) - game.time.worldTime) / 60));
}

/** An ability with a power that travels by a sense. */
export const hasSense = (item: Powered): boolean =>
  item.type === "ability" && powersOn(item).some(({ bySense }) => bySense);
