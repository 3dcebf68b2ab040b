import { t } from "../../../i18n.ts";
import { openParty, toggleParty } from "../open.ts";

function addButton(directory: HTMLElement): void {
  if (!game.user.isGM || directory.querySelector(".terminals-party")) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "terminals-party",
    innerHTML: '<i class="fa-solid fa-users" aria-hidden="true"></i>',
    onclick: openParty,
  });
  button.append(t("Party.title"));
  directory.querySelector(".header-actions")?.append(button);
}

export function registerParty(): void {
  Hooks.on("renderActorDirectory", (_app: unknown, element: HTMLElement) => addButton(element));
  game.keybindings.register("terminals", "party", {
    name: "TERMINALS.Party.title",
    editable: [{ key: "KeyP", modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }],
    restricted: true,
    onDown() {
      void toggleParty();
      return true;
    },
  });
}
