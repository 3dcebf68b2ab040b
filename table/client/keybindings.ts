import { game } from "./game.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface Action {
  name: string;
  editable?: Binding[];
  uneditable?: Binding[];
  restricted?: boolean;
  onDown?: (context: object) => unknown;
  onUp?: (context: object) => unknown;
}

const actions = new Map<string, Action>();
const bindingsOf = (action?: Action) => [...(action?.uneditable ?? []), ...(action?.editable ?? [])];
const held = new Set<string>();

export const keybindings = {
  actions,
  register(namespace: string, name: string, action: Action): void {
    if (game.ready) throw new Error("A keybinding must be registered in the init hook.");
    actions.set(`${namespace}.${name}`, action);
  },
  get: (namespace: string, name: string): Binding[] => bindingsOf(actions.get(`${namespace}.${name}`)),
};

/** A button in a form keeps the keys as a text box does (core issues 7270 and 12104; v14 as mistersilver-uk/fabricate found it). */
function focusKeepsKeys(): boolean {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement)) return false;
  if (focused instanceof HTMLButtonElement) return focused.form !== null;
  return focused.isContentEditable || focused.matches("input, textarea, select");
}

export const keyboard = {
  isModifierActive: (modifier: string): boolean => held.has(modifier.toUpperCase()),
  get hasFocus(): boolean {
    return focusKeepsKeys();
  },
};

function dispatch(event: KeyboardEvent): void {
  const states = { SHIFT: event.shiftKey, CONTROL: event.ctrlKey || event.metaKey, ALT: event.altKey };
  for (const [name, isDown] of Object.entries(states)) held[isDown ? "add" : "delete"](name);
  if (event.repeat || event.defaultPrevented || (focusKeepsKeys() && event.code !== "Escape")) return;
  const up = event.type === "keyup";
  const context = { event, key: event.code, up, isShift: states.SHIFT, isControl: states.CONTROL, isAlt: states.ALT };
  const matches = ({ key, modifiers = [] }: Binding) =>
    key === event.code && modifiers.length === held.size && modifiers.every((name) => keyboard.isModifierActive(name));
  // The system's actions were registered last, and go first.
  for (const action of [...actions.values()].reverse()) {
    if ((action.restricted && !game.user.isGM) || !bindingsOf(action).some(matches)) continue;
    if ((up ? action.onUp : action.onDown)?.(context) === true) return event.preventDefault();
  }
}

export function listenToKeys(): void {
  window.addEventListener("keydown", dispatch);
  window.addEventListener("keyup", dispatch);
}
