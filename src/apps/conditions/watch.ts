import { canGetFree } from "../../actions/creature/conditions.ts";
import { creaturesOn } from "../../actions/space/areas.ts";
import { changesTo } from "../../change-hooks.ts";
import { conditionRule } from "../../rules/creature/conditions.ts";

/** Calls back when what is offered about conditions may have changed: whom a creature could help, or what one does. */
export function watchConditions(changed: () => void): void {
  for (const hook of changesTo("ActiveEffect")) {
    Hooks.on(hook, ({ statuses }: ActiveEffect.Implementation) => {
      if ([...statuses].some(conditionRule)) changed();
    });
  }
  Hooks.on("updateToken", ({ parent }, update) => {
    const moved = ["x", "y", "elevation", "hidden"].some((key) => key in update);
    if (moved && creaturesOn(parent?.tokens ?? []).some(({ actor }) => canGetFree(actor))) changed();
  });
  Hooks.on("terminals.settingChanged", (key) => {
    if (key === "conditions") changed();
  });
}
