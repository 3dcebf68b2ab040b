import { canvas } from "../canvas/state.ts";
import { isShown } from "../canvas/token-art.ts";
import type { Token } from "../canvas/token.ts";
import { h, iconButton, region } from "../dom.ts";
import { game } from "../game.ts";
import { Hooks, onAnyChange } from "../hooks.ts";

function tools(token: Token): (HTMLElement | false)[] {
  const { document, actor } = token;
  const { isGM } = game.user;
  // Modules put their own tools beside this one (Vision 5e, token-hud.mjs).
  const target = iconButton("Target (T)", "crosshairs", () => token.setTarget(!token.isTargeted), token.isTargeted);
  target.classList.add("control-icon");
  target.dataset.action = "target";
  return [
    h("strong", {}, token.isOwner || isShown(token, document.displayName) ? document.name : "Token"),
    target,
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
    if (token) Hooks.callAll("renderTokenHUD", { object: token, document: token.document }, region("token-hud"));
    for (const tool of region("token-hud").querySelectorAll(".control-icon")) tool.classList.add("icon-button");
  };
  for (const hook of ["controlToken", "targetToken", "canvasReady", "updateActor"]) Hooks.on(hook, draw);
  onAnyChange(["Token", "Combatant", "Combat"], draw);
}
