import { canvas } from "../canvas/state.ts";
import { isShown } from "../canvas/token-art.ts";
import type { Token } from "../canvas/token.ts";
import { h, iconButton, region } from "../dom.ts";
import { game } from "../game.ts";
import { Hooks, onAnyChange } from "../hooks.ts";

function tools(token: Token): (HTMLElement | false)[] {
  const { document, actor } = token;
  const { isGM } = game.user;
  return [
    h("strong", {}, token.isOwner || isShown(token, document.displayName) ? document.name : "Token"),
    iconButton("Target (T)", "crosshairs", () => token.setTarget(!token.isTargeted), token.isTargeted),
    !!actor?.visible && iconButton("Open sheet", "id-card", () => actor.sheet?.render({ force: true })),
    isGM && iconButton("In combat", "hand-fist", () => document.toggleCombatant(), document.inCombat),
    isGM &&
      iconButton(
        "Hidden from players",
        "eye-slash",
        () => document.update({ hidden: !document.hidden }),
        document.hidden,
      ),
    isGM && iconButton("Remove token", "trash", () => document.delete()),
  ];
}

/** Tools for the selected token. They sit at the edge of the board, so that they never cover a neighbour. */
export function drawTokenHud(): void {
  const draw = () => {
    const token = canvas.ready ? canvas.tokens?.controlled.at(-1) : undefined;
    region("token-hud").hidden = !token;
    region("token-hud").replaceChildren(...(token ? tools(token).filter((tool) => tool !== false) : []));
  };
  for (const hook of ["controlToken", "targetToken", "canvasReady"]) Hooks.on(hook, draw);
  onAnyChange(["Token", "Combatant", "Combat"], draw);
}
