import { setRevealed } from "../../actions/creature/reveal.ts";
import { isRevealed } from "../../data/disguise.ts";
import { isCreature, type CreatureActor } from "../../data/guards.ts";
import { selectedTokens } from "../../data/lookup.ts";
import { previewedCharacter, previewInsanity } from "../../data/naming.ts";
import { subjectOf } from "../../data/subject.ts";
import { t } from "../../i18n.ts";
import { attempt } from "../attempt.ts";
import { attackWithSelected, copiesOf, select } from "../horde.ts";
import { openDisguise } from "./open.ts";

// The GM's buttons among Foundry's tools for a token.

function tool(key: string, icon: string, run: () => unknown, isOn?: () => boolean): HTMLElement {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "control-icon",
    ariaLabel: t(key),
    innerHTML: `<i class="fa-solid fa-${icon}" inert></i>`,
  });
  button.dataset.tooltipText = t(key);
  const showState = () => {
    if (isOn) button.ariaPressed = String(button.classList.toggle("active", isOn()));
  };
  button.addEventListener("click", (event) => void attempt(run, event).then(showState));
  showState();
  return button;
}

function hordeTools(token: TokenDocument.Implementation): (HTMLElement | false)[] {
  const copies = copiesOf(token);
  return [
    copies.length > 1 && tool("Volley.selectCopies", "users", () => select(copies)),
    (copies.length > 1 || selectedTokens().length > 1) && tool("Volley.attack", "arrows-to-dot", attackWithSelected),
  ];
}

function toolsFor(actor: CreatureActor, token: TokenDocument.Implementation): HTMLElement[] {
  const revealed = () => isRevealed(actor.uuid);
  const previewing = () => previewedCharacter() === actor;
  const { picture, side } = actor.system.disguise;
  const hasSecret = revealed() || subjectOf(actor, token).concealed || picture !== "" || side !== "own";
  return [
    ...hordeTools(token),
    tool("Disguise.edit", "masks-theater", () => openDisguise(actor)),
    hasSecret && tool("Disguise.reveal", "lightbulb", () => setRevealed([actor.uuid], !revealed()), revealed),
    actor.type === "character" &&
      tool("Disguise.preview", "brain", () => previewInsanity(previewing() ? null : actor), previewing),
  ].filter((button) => button !== false);
}

export function registerTokenTools(): void {
  Hooks.on("renderTokenHUD", ({ document: token }, element) => {
    const actor: unknown = token?.actor;
    if (game.user.isGM && token && isCreature(actor))
      element.querySelector('.control-icon[data-action="target"]')?.before(...toolsFor(actor, token));
  });
  // The preview lasts while its token is selected, so that a GM is never left inside it.
  Hooks.on("controlToken", ({ actor }, controlled) => {
    if (!controlled && actor?.uuid === previewedCharacter()?.uuid) previewInsanity(null);
  });
  Hooks.on("canvasTearDown", () => previewInsanity(null));
}
