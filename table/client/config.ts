import type { Data } from "../common/objects.ts";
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
  statusEffects: [
    status("dead", "Dead", "skull"),
    status("unconscious", "Unconscious", "unconscious"),
    status("prone", "Prone", "falling"),
    status("blind", "Blind", "blind"),
    status("invisible", "Invisible", "invisible"),
  ],
};
