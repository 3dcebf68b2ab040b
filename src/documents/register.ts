import { MESSAGE_MODELS } from "../data/messages.ts";
import { ACTOR_MODELS, ITEM_MODELS } from "../data/models.ts";
import { PAGE_MODELS } from "../data/terminal.ts";
import { ROUND_SECONDS } from "../rules/basics.ts";
import { TerminalsActor } from "./actor.ts";
import { TerminalsChatMessage } from "./chat-message.ts";
import { TerminalsCombat, TerminalsCombatant } from "./combat.ts";
import { sweepGrants } from "./granted.ts";
import { TerminalsItem } from "./item.ts";
import { keepTokenNames } from "./token-names.ts";
import { TerminalsToken } from "./token.ts";

export function registerDocuments(): void {
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, MESSAGE_MODELS);
  Object.assign(CONFIG.JournalEntryPage.dataModels, PAGE_MODELS);
  CONFIG.Actor.documentClass = TerminalsActor;
  CONFIG.Item.documentClass = TerminalsItem;
  CONFIG.ChatMessage.documentClass = TerminalsChatMessage;
  CONFIG.Combat.documentClass = TerminalsCombat;
  CONFIG.Combatant.documentClass = TerminalsCombatant;
  CONFIG.Token.documentClass = TerminalsToken;
  CONFIG.time.roundTime = ROUND_SECONDS;

  keepTokenNames();
  sweepGrants();
  const bars = { bar: ["health", "sanity", "adrenaline"], value: ["speed"] };
  CONFIG.Actor.trackableAttributes = { character: bars, npc: bars };
}
