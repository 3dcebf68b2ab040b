import { mapValues } from "../../common/objects.ts";
import { selectOptions } from "../apps/form-inputs.ts";
import { hasDaylight } from "../canvas/sight.ts";
import { canvas } from "../canvas/state.ts";
import { h } from "../dom.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";

/** Each sets a scene's darkness level and its Global Illumination. */
const LIGHTING = {
  lit: { label: "Lights on", level: 0, daylight: true },
  dim: { label: "Dim", level: 0.4, daylight: true },
  dark: { label: "Dark", level: 0.85, daylight: false },
  black: { label: "Pitch black", level: 1, daylight: false },
};

/** The GM's switch for the scene on view. Foundry has these in the scene's settings. */
export function lightSwitch(): HTMLElement {
  const onchange = () => {
    const chosen = Object.entries(LIGHTING).find(([key]) => key === list.value)?.[1];
    if (!chosen) return;
    const globalLight = { enabled: chosen.daylight, darkness: { min: 0, max: 1 } };
    void canvas.scene?.update({ environment: { darknessLevel: chosen.level, globalLight } });
  };
  const list = h("select", { "aria-label": "Lighting", title: "Lighting", onchange });
  const draw = () => {
    const { scene } = canvas;
    list.hidden = !scene || !game.user.isGM;
    const [selected] =
      Object.entries(LIGHTING).find(
        ([, { level, daylight }]) => level === scene?.environment.darknessLevel && daylight === hasDaylight(scene),
      ) ?? [];
    const names = mapValues(LIGHTING, ({ label }) => label);
    list.replaceChildren(...selectOptions(names, { selected, blank: selected ? undefined : "Lighting…" }));
  };
  for (const hook of ["canvasReady", "updateScene"]) Hooks.on(hook, draw);
  draw();
  return list;
}
