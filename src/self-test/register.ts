import { isTemporary } from "../data/temporary.ts";
import { enqueue } from "../writer/queue.ts";
import { menuFor } from "../apps/menu.ts";

const loadSelfTest = () => import("./window.ts");

export function registerSelfTest(): void {
  game.settings.registerMenu("terminals", "selfTest", {
    name: "TERMINALS.SelfTest.name",
    label: "TERMINALS.SelfTest.label",
    hint: "TERMINALS.SelfTest.hint",
    icon: "fa-solid fa-stethoscope",
    type: menuFor(async () => (await loadSelfTest()).openSelfTest()),
    restricted: true,
  });
  // A reload in mid-run leaves its documents behind.
  Hooks.on("terminals.writerReady", () => {
    if (game.actors.some(isTemporary)) enqueue(async () => (await loadSelfTest()).sweepLeftovers());
  });
}
