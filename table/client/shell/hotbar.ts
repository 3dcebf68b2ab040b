import { asText } from "../../common/objects.ts";
import { getDragEventData } from "../apps/drag-drop.ts";
import { Macro } from "../documents/library.ts";
import { fromUuid } from "../documents/uuid.ts";
import { h, region } from "../dom.ts";
import { game, world } from "../game.ts";
import { Hooks, onAnyChange } from "../hooks.ts";

export const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const macroIn = (slot: number): Macro | undefined => world.macros.get(game.user.hotbar[slot]);

async function drop(event: DragEvent, slot: number): Promise<void> {
  event.preventDefault();
  const data = getDragEventData(event);
  if (!Hooks.call("hotbarDrop", hotbar, data, slot)) return;
  let macro: unknown = await fromUuid(asText(data.uuid));
  if (macro instanceof Macro && macro.pack) macro = await Macro.create(world.macros.fromCompendium(macro));
  if (macro instanceof Macro) await game.user.assignHotbarMacro(macro, slot);
}

function drawSlot(slot: number): HTMLElement {
  const macro = macroIn(slot);
  const name = macro ? `${macro.name} (right-click to clear)` : `Empty slot ${slot}`;
  const listeners = {
    onclick: () => macro?.execute(),
    ondragover: (event: Event) => event.preventDefault(),
    ondrop: (event: DragEvent) => drop(event, slot),
    oncontextmenu(event: Event) {
      event.preventDefault();
      return game.user.assignHotbarMacro(null, slot);
    },
  };
  const attributes = {
    type: "button",
    class: "slot",
    "data-slot": slot,
    title: name,
    "aria-label": name,
    ...listeners,
  };
  return h("button", attributes, macro && h("img", { src: macro.img, alt: "" }), h("span", {}, String(slot % 10)));
}

export const hotbar = { locked: false, render: () => region("hotbar").replaceChildren(...SLOTS.map(drawSlot)) };

export function drawHotbar(): void {
  hotbar.render();
  onAnyChange(["User", "Macro"], hotbar.render);
}
