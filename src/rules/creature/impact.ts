import type { Gauge } from "../basics.ts";
import type { Part } from "./parts.ts";
import type { Condition } from "./conditions.ts";
import type { Manner, Wound } from "./harm.ts";
import type { Ailment } from "./sanity.ts";
import type { State, Stream } from "./state.ts";

export type StreamEnd =
  "combatOver" | "down" | "dry" | "reloaded" | "stopped" | "stunned" | "targetGone" | "weaponGone";
export type ConditionEnd = "cured" | "healed" | "expired" | "rested" | "escaped" | "released";

/** What an impact did to the creature that it fell on. A `partName` is what a GM then called the part. */
export type Effect =
  /** `left` is given with the last wound to a part. One who is `atMercy` was already down, and the GM may call it a kill. */
  | { type: "wounded"; wound: Wound; left: Gauge | null; atMercy: boolean }
  | { type: "down" }
  | { type: "killed" }
  /** It dies as the last of so many more `turns` begins. */
  | { type: "dying"; turns: number }
  | { type: "steadied" }
  | { type: "healed"; part: Part; partName?: string; amount: number; left: Gauge }
  /** `amount` is how much of the signed `change` there was room for. */
  | { type: "sanity"; change: number; amount: number; left: Gauge }
  | { type: "ailment"; ailment: Ailment; fear: string }
  | { type: "ailmentLifted"; ailment: Ailment }
  | { type: "adrenaline"; amount: number }
  | { type: "conditionGained"; condition: Condition; partName?: string }
  | { type: "conditionLasts"; condition: Condition; partName?: string }
  | { type: "conditionEnded"; condition: Condition; partName?: string; reason: ConditionEnd }
  | { type: "rested"; night: SafeNight | null }
  | { type: "fired"; rounds: number; loaded: Gauge }
  | { type: "reloaded"; item: string; loaded: Gauge }
  | { type: "repaired"; item: string }
  | { type: "streamEnded"; reason: StreamEnd }
  | { type: "switchedOn"; item: string; minutes: number }
  | { type: "secondAction" }
  | { type: "outOfTurn" }
  /** An undo took away what this was paid with. */
  | { type: "unpaid" };

export interface SafeNight {
  hitPoints: number;
  sanity: number;
}

export interface Hit extends Manner {
  type: "hit";
  part: Part;
  amount: number;
  bullets?: number;
  /** The GM has called it a kill, which it is if it finds its victim down. */
  lethal?: boolean;
  /** Whose attack or power it is, and with which weapon or other item. */
  by?: { uuid: string; token: string; weapon: string };
  /** It is this condition's doing, and lands only while the creature has that. */
  tick?: Pick<Condition, "key" | "part">;
}

/**
 * One thing done to one creature, with its dice already rolled. It says nothing of what follows, so the same impact can
 * be worked out again on a creature whose past has changed.
 */
export type Impact =
  | Hit
  | { type: "heal"; part: Part; amount: number }
  | { type: "sanity"; amount: number }
  /** Sanity was typed in, and the table was last told of these ailments. */
  | { type: "sanityEdited"; had: Ailment[] }
  | { type: "adrenaline"; amount: number }
  | { type: "pay"; adrenaline: number }
  | { type: "condition"; condition: Condition }
  | { type: "cure"; key: string; reason: ConditionEnd }
  | { type: "fade" }
  | { type: "steady" }
  | { type: "turnBegins" }
  | { type: "turnEnds" }
  | { type: "act"; round: string; inTurn: boolean; moved?: boolean }
  | { type: "rest"; night: SafeNight | null }
  | { type: "fire"; gun: string; rounds: number; stream: Stream | null }
  | { type: "reload"; gun: string; name: string; ammunition: string }
  | { type: "endStream"; reason: StreamEnd }
  | { type: "repair"; item: string }
  | { type: "spendUses"; item: string; uses: number }
  | { type: "switchOn"; item: string; name: string; now: number; minutes: number };

/** The part of a state that an impact can read or change, which is what its card remembers. It is not a copy. */
export function touchedBy(state: State, impact: Impact): Partial<State> {
  const { body, oddities, armor, naturalArmor, sanity, adrenaline, fear, dead, conditions, stream, charges } = state;
  const count = { turnsDown: state.turnsDown, steadied: state.steadied };
  const gun = (id: string) => ({
    guns: state.guns.filter((one) => one.id === id).map(({ loaded }) => ({ id, loaded })),
  });
  switch (impact.type) {
    case "hit":
      return { body, oddities, armor, naturalArmor, sanity, fear, dead, conditions, stream, ...count };
    case "heal":
      return { body, oddities, conditions, ...count };
    case "fade":
    case "steady":
      return { body, oddities, dead, ...count };
    case "sanity":
    case "sanityEdited":
      return { sanity, fear };
    case "adrenaline":
    case "pay":
      return { adrenaline };
    case "condition":
      return { conditions, stream };
    case "cure":
    case "turnBegins":
    case "turnEnds":
      return { conditions };
    case "act":
      return { acted: state.acted };
    case "rest":
      return { body, oddities, sanity, adrenaline, fear, conditions, charges, ...count };
    case "fire":
      return { ...gun(impact.gun), stream };
    case "reload":
      return { ...gun(impact.gun), stream, spares: state.spares.filter(({ key }) => key === impact.ammunition) };
    case "endStream":
      return { stream };
    case "repair":
      return { armor, stowed: state.stowed };
    case "spendUses":
    case "switchOn":
      return { charges: charges.filter(({ id }) => id === impact.item) };
  }
}
