import type { CreatureActor } from "../../data/guards.ts";
import type { TerminalPage } from "../../data/terminal.ts";

export const loadTerminal = () => import("./windows.ts");

export const openTerminal = async (page: TerminalPage, actor?: CreatureActor) =>
  (await loadTerminal()).logIn(page, actor);
