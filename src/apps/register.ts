import { editHealthBar } from "../actions/harm.ts";
import { attempt } from "./attempt.ts";
import { registerChat } from "./chat/register.ts";

export function registerApps(): void {
  registerChat();
  Hooks.on("terminals.healthBarEdited", (actor, change) => void attempt(() => editHealthBar(actor, change)));
}
