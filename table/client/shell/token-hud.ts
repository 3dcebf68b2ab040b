import { canvas } from "../canvas/state.ts";
import { isShown } from "../canvas/token-art.ts";
import type { Token } from "../canvas/token.ts";
import { CONFIG } from "../config.ts";
import type { Actor } from "../documents/actor.ts";
import { h, iconButton, region } from "../dom.ts";
import { game } from "../game.ts";
import { Hooks, onAnyChange } from "../hooks.ts";
import { i18n } from "../i18n.ts";

/** Stays open while statuses are switched, until another token is selected. */
let paletteFor: Token | undefined;

function palette(actor: Actor): HTMLElement {
  const switches = CONFIG.statusEffects
    .filter(({ hud }) => hud !== false)
    .map(({ id, name, img }) => {
      const state = { id: `status-${id}`, "aria-pressed": String(actor.statuses.has(id)) };
      const onclick = () => actor.toggleStatusEffect(id);
      return h("button", { type: "button", ...state, onclick }, h("img", { src: img, alt: "" }), i18n.localize(name));
    });
  return h("div", { class: "status-effects" }, ...switches);
}

function togglePalette(token: Token): void {
  paletteFor = paletteFor === token ? undefined : token;
  draw();
}

async function setHidden(hidden: boolean): Promise<void> {
  const updates = canvas.tokens?.controlled.map(({ document }) => ({ _id: document.id, hidden })) ?? [];
  await canvas.scene?.updateEmbeddedDocuments("Token", updates);
}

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
    !!actor && iconButton("Status effects", "heart-crack", () => togglePalette(token), paletteFor === token),
    !!actor && paletteFor === token && palette(actor),
    isGM && iconButton("In combat", "hand-fist", () => document.toggleCombatant(), document.inCombat),
    isGM && iconButton("Hidden from players", "eye-slash", () => setHidden(!document.hidden), document.hidden),
    isGM && iconButton("Remove token", "trash", () => document.delete()),
  ];
}

function draw(): void {
  const [hud, token] = [region("token-hud"), canvas.ready ? canvas.tokens?.controlled.at(-1) : undefined];
  const focused = hud.querySelector(".status-effects :focus")?.id;
  if (token !== paletteFor) paletteFor = undefined;
  hud.hidden = !token;
  hud.replaceChildren(...(token ? tools(token).filter((tool) => tool !== false) : []));
  if (token) Hooks.callAll("renderTokenHUD", { object: token, document: token.document }, hud);
  for (const tool of hud.querySelectorAll(".control-icon")) tool.classList.add("icon-button");
  if (focused) document.getElementById(focused)?.focus();
}

/** Tools for the selected token. They sit at the edge of the board, so that they never cover a neighbour. */
export function drawTokenHud(): void {
  for (const hook of ["controlToken", "targetToken", "canvasReady", "updateActor"]) Hooks.on(hook, draw);
  onAnyChange(["Token", "Combatant", "Combat"], draw);
  onAnyChange(["ActiveEffect"], () => paletteFor && draw());
}
