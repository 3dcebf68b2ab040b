import type { Data } from "../common/objects.ts";
import { host } from "../data/host.ts";
import type { TextEditor } from "./apps/text-editor.ts";
import type { Roll } from "./dice/roll.ts";

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
}

export interface Enricher {
  pattern: RegExp;
  enricher: (match: RegExpExecArray, options: Data) => Promise<HTMLElement | null> | HTMLElement | null;
  id?: string;
  onRender?: (element: HTMLElement) => void;
}

const status = (id: string, name: string, picture: string): StatusEffect => ({
  id,
  name,
  img: `icons/svg/${picture}.svg`,
});

/**
 * On v14 each id is also a property of the list (core issue 13122). One that is there twice stops every scene from
 * being drawn (yearzero-combat-fvtt issue 93).
 */
function statusList(...statuses: StatusEffect[]): StatusEffect[] {
  const set = (list: StatusEffect[], key: string | symbol, entry: Partial<StatusEffect>) => {
    const { id } = entry;
    if (id && host.generation >= 14 && (id in list || /^\d+$/.test(id) || list.some((other) => other.id === id)))
      throw new Error(`CONFIG.statusEffects cannot take the id "${id}".`);
    return Reflect.set(list, key, entry);
  };
  return new Proxy(statuses, { set });
}

const rolls: (typeof Roll)[] = [];
const enrichers: Enricher[] = [];
const queries: Record<string, ((data: unknown) => unknown) | undefined> = {};
const ui: Record<string, unknown> = {};
const ux: { TextEditor?: typeof TextEditor } = {};

/** The parts of CONFIG that are not about one kind of document. globals.ts adds those. */
export const CONFIG = {
  Dice: { rolls, randomUniform: (): number => Math.random() },
  TextEditor: { enrichers },
  queries,
  ui,
  ux,
  time: { roundTime: 0, turnTime: 0 },
  sounds: { dice: "sounds/dice.wav" },
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
  statusEffects: statusList(
    status("dead", "Dead", "skull"),
    status("unconscious", "Unconscious", "unconscious"),
    status("prone", "Prone", "falling"),
    status("blind", "Blind", "blind"),
    status("invisible", "Invisible", "invisible"),
  ),
};
