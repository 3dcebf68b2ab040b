import { editHealthBar } from "../actions/harm.ts";
import { attempt } from "./attempt.ts";
import { registerChat } from "./chat/register.ts";
import { registerSheets } from "./sheets/register.ts";

export function registerApps(): void {
  registerChat();
  registerSheets();
  Hooks.on("terminals.healthBarEdited", (actor, change) => void attempt(() => editHealthBar(actor, change)));
}
