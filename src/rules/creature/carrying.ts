import { sum } from "../basics.ts";

export const SIZES = ["none", "light", "heavy"] as const;
type Size = (typeof SIZES)[number];

const SLOTS: Record<Size, number> = { none: 0, light: 1, heavy: 2 };

/** What one item asks of, and adds to, its carrier's room. */
export interface Burden {
  size: Size;
  magazine?: boolean;
  extraSlots?: number;
  extraMagazines?: number;
}

export function loadOf(burdens: readonly Burden[], room: { slots: number; spareMagazines: number }) {
  const magazines = {
    value: burdens.filter(({ magazine }) => magazine).length,
    max: room.spareMagazines + sum(burdens.map(({ extraMagazines = 0 }) => extraMagazines)),
  };
  const slots = {
    value: sum(burdens.map(({ size }) => SLOTS[size])) + Math.max(0, magazines.value - magazines.max),
    max: room.slots + sum(burdens.map(({ extraSlots = 0 }) => extraSlots)),
  };
  return { slots, magazines, overloaded: slots.value > slots.max };
}
export type Load = ReturnType<typeof loadOf>;
