import { registerSheet } from "../../apps/base.ts";
import { documentAt } from "../../data/lookup.ts";
import { isMessage } from "../../data/messages.ts";
import { isImportedGame } from "../sharing.ts";
import { loadTunnel } from "./load.ts";
import { isTunnel, TunnelModel } from "./model.ts";
import { planWith } from "./requests.ts";
import { TunnelSheet } from "./sheet.ts";

import "./card.ts";

/** The sheet shows the moves that wait for a GM. */
function showPending(message: unknown): void {
  if (game.users.activeGM || !isMessage(message, "request") || message.system.kind !== "tunnelMove") return;
  const tunnel = documentAt(String(message.system.payload.tunnel));
  if (isTunnel(tunnel)) tunnel.render();
}

export function registerTunnel(): void {
  Object.assign(CONFIG.Actor.dataModels, { tunnel: TunnelModel });
  registerSheet(Actor, TunnelSheet, { types: ["tunnel"], label: "TYPES.Actor.tunnel" });
  planWith(loadTunnel);
  Hooks.on("createChatMessage", showPending);
  Hooks.on("deleteChatMessage", showPending);
  // Players must see a tunnel to play in it, unless its creator says otherwise.
  Hooks.on("preCreateActor", (actor, { ownership }) => {
    if (actor.type === "tunnel" && (ownership?.default === undefined || isImportedGame(actor)))
      actor.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } });
  });
}
