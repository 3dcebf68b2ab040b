import * as v from "valibot";
import { postNotice } from "../../actions/notice.ts";
import { t } from "../../i18n.ts";
import { cardIdFor } from "../../writer/cards.ts";
import { offered } from "../chat/buttons.ts";
import { defineCard } from "../chat/kinds.ts";
import { openParty } from "../gm/open.ts";
import { askBeforeImporting } from "./importing.ts";
import { openAdventure, openGame, openRules, startTour } from "./places.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "terminals.welcomed": boolean;
  }
}

/** The sidebar tabs that the tour points at, in order. */
const STOPS = ["compendium", "actors", "combat", "chat", "journal", "settings"];

function registerTour(): void {
  const tour = new foundry.nue.Tour({
    namespace: "terminals",
    id: "welcome",
    title: "TERMINALS.Tour.title",
    description: "TERMINALS.Tour.description",
    display: true,
    restricted: true,
    steps: STOPS.map((id) => ({
      id,
      selector: `#sidebar-tabs [data-tab="${id}"]`,
      title: `TERMINALS.Tour.${id}.title`,
      content: `TERMINALS.Tour.${id}.content`,
    })),
  });
  game.tours.register("terminals", "welcome", tour);
}

/** The card's fixed id keeps two tabs from each posting one, and the setting keeps a deleted card from coming back. */
async function greet(): Promise<void> {
  if (!game.user.isActiveGM || game.settings.get("terminals", "welcomed")) return;
  const id = cardIdFor("welcome");
  try {
    if (!game.messages.has(id)) await postNotice("welcome", {}, { id });
  } catch (error) {
    if (!game.messages.has(id)) throw error;
  }
  await game.settings.set("terminals", "welcomed", true);
}

declare global {
  interface TerminalsCards {
    welcome: object;
  }
}

defineCard("welcome", {
  facts: v.object({}),
  template: "chat/welcome",
  view(_facts, _card, button) {
    const { isGM } = game.user;
    const games = ["survivor", "tunnel"].map((type) => button("game", t(`Welcome.${type}`), () => openGame(type)));
    return {
      text: t(isGM ? "Welcome.gm" : "Welcome.player"),
      start: isGM && button("adventure", t("Welcome.import"), openAdventure),
      buttons: offered(
        button("rules", t("Welcome.rules"), openRules),
        isGM && button("party", t("Party.title"), openParty),
        isGM && button("tour", t("Welcome.tour"), startTour),
        ...games,
      ),
    };
  },
});

export function registerWelcome(): void {
  game.settings.register("terminals", "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  askBeforeImporting();
  Hooks.once("setup", registerTour);
  Hooks.once("ready", () => void greet());
}
