import { changesTo } from "../change-hooks.ts";
import { isCard } from "../data/messages.ts";
import { optional } from "../optional.ts";
import { cancelChoice, repaintChoice } from "./choice.ts";
import { registerCountdowns } from "./conditions.ts";
import { registerDread } from "./dread.ts";
import { registerEffects } from "./effects/register.ts";
import { repaintGuides } from "./guides.ts";
import { hoverWeapon, refreshRanges } from "./ranges.ts";
import { registerRuler } from "./ruler.ts";
import { discardSketches } from "./sketch.ts";
import { FONT } from "./stamps.ts";
import { registerTokens } from "./tokens.ts";

/** After any of these, what an overlay shows may be out of date. */
const CHANGES = [
  "canvasReady",
  "sightRefresh",
  "controlToken",
  ...changesTo("Token"),
  "updateWall",
  "updateScene",
  "updateActor",
  ...changesTo("Item", "ActiveEffect"),
  "terminals.settingChanged",
  "terminals.knowledgeChanged",
] as const;

function refresh(): void {
  refreshRanges();
  repaintGuides();
  repaintChoice();
}

export function registerCanvas(): void {
  for (const hook of CHANGES) Hooks.on(hook, refresh);
  for (const hook of changesTo("ChatMessage")) {
    Hooks.on(hook, (card: unknown) => {
      if (isCard(card) && card.system.entries.some(({ type }) => type === "power")) repaintGuides();
    });
  }
  Hooks.on("terminals.weaponHover", hoverWeapon);
  Hooks.on("canvasTearDown", () => {
    cancelChoice();
    discardSketches();
  });
  // A 2D canvas does not wait for a font, and would keep the fallback.
  Hooks.once("canvasReady", () => void document.fonts.load(FONT));
  optional("ruler", registerRuler);
  optional("effects", registerEffects);
  optional("tokens", registerTokens);
  optional("turns on tokens", registerCountdowns);
  optional("edge of the screen", registerDread);
}
