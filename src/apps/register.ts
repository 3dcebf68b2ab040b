import { editHealthBar } from "../actions/creature/harm.ts";
import { optional } from "../optional.ts";
import { attempt } from "./attempt.ts";
import { registerCampaign } from "./campaign/register.ts";
import { registerChat } from "./chat/register.ts";
import { registerEnrichers } from "./enrichers/register.ts";
import { registerSettingWindows } from "./gm/settings.ts";
import { registerVolleyKey } from "./horde.ts";
import { registerHotbar } from "./hotbar/register.ts";
import { leaveKeysToTheMap } from "./map-keys.ts";
import { registerParty } from "./gm/party/register.ts";
import { registerReveal } from "./chat/reveal.ts";
import { registerSheets } from "./sheets/register.ts";
import { registerTerminals } from "./terminal/register.ts";
import { registerTokenTools } from "./gm/token-buttons.ts";
import { registerWaitingNotice } from "./chat/waiting-notice.ts";
import { registerWelcome } from "./welcome/register.ts";
import { keepFocus } from "./window/focus.ts";
import { ignoreHeldEnter } from "./window/held-enter.ts";

export function registerApps(): void {
  registerChat();
  registerSheets();
  registerCampaign();
  registerWaitingNotice();
  registerReveal();
  keepFocus();
  ignoreHeldEnter();
  leaveKeysToTheMap();
  optional("links in text", registerEnrichers);
  optional("terminals", registerTerminals);
  optional("party panel", registerParty);
  optional("windows for settings", registerSettingWindows);
  optional("token tools", registerTokenTools);
  optional("volley key", registerVolleyKey);
  optional("welcome card", registerWelcome);
  optional("hotbar macros", registerHotbar);
  Hooks.on("terminals.healthBarEdited", (actor, change) => void attempt(() => editHealthBar(actor, change)));
}
