import type { Effect, Impact } from "../creature/impact.ts";
import { causeOf, type Fall, type Filing, type GameEvent, type Happening, type Step, type Warning } from "./events.ts";
import type { Fighter } from "./fighter.ts";

type Place = Omit<Filing, "serial">;

/** A fall whose consequences are still to be worked out. */
export interface Aftermath {
  place: Place;
  fighter: Fighter;
  fall: Fall;
  impact: Impact;
}

function fallsIn({ npc }: Fighter, effects: readonly Effect[]): Fall[] {
  const falls: Fall[] = [];
  for (const effect of effects) {
    if (effect.type === "down") falls.push("down");
    // Dropping an NPC counts as killing it. A character is killed only when the GM says so.
    if (effect.type === (npc ? "down" : "killed")) falls.push("kill");
    const maims = effect.type === "wounded" && effect.left?.value === 0 && effect.wound.taken > 0;
    if (maims && !falls.includes("maim")) falls.push("maim");
  }
  return falls;
}

/** What the resolver has done so far. */
export class Log {
  readonly events: GameEvent[] = [];
  readonly steps: Step[] = [];
  /** The serials of earlier steps and events that no longer stand, and the causes that no longer hold. */
  readonly withdrawn = new Set<number | string>();
  /** The other cards that have had a step worked out again, or taken out. */
  readonly revised = new Set<string>();
  readonly aftermath: Aftermath[] = [];
  /** Where what follows is filed. */
  place: Place = { scope: "" };
  /** While a past hit is being corrected, impacts are put here for that moment, and not applied. */
  backdated: { at: number; steps: Step[] } | null = null;

  constructor(
    readonly nextSerial: () => number,
    /** The forecast never takes anything back, and so keeps no steps. */
    readonly undoable = true,
  ) {}

  tell({ subject, hidden }: Fighter, happening: Happening, serial = this.nextSerial(), place = this.place): void {
    // Field by field: spreading so many shapes of event was a quarter of a forecast's time.
    const event = happening as GameEvent;
    event.subject = subject;
    event.serial = serial;
    event.scope = place.scope;
    if (place.cause) event.cause = place.cause;
    if (place.card) event.card = place.card;
    if (hidden) event.unseen = true;
    this.events.push(event);
  }

  warn(fighter: Fighter, warning: Warning): void {
    this.tell(fighter, { type: "warning", warning });
  }

  /** Tells of an impact's effects, and queues the consequences of any fall that it had not already caused. */
  report(fighter: Fighter, impact: Impact, effects: Effect[], serial: number, place: Place, known: Fall[]): Fall[] {
    for (const effect of effects) this.tell(fighter, effect, serial, place);
    if (impact.type !== "hit") return [];
    const falls = fallsIn(fighter, effects);
    for (const fall of falls)
      if (!known.includes(fall))
        this.aftermath.push({
          place: { scope: place.scope, card: place.card, cause: causeOf(serial, fall) },
          fighter,
          fall,
          impact,
        });
    return falls;
  }
}
