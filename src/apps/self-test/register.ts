import { isTemporary } from "../../data/temporary.ts";
import { enqueue } from "../../writer/queue.ts";

/** A settings menu must be a window's class. This one only fetches the real window. */
class SelfTestMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await (await import("./window.ts")).openSelfTest();
    return this;
  }
}

export function registerSelfTest(): void {
  game.settings.registerMenu("terminals", "selfTest", {
    name: "TERMINALS.SelfTest.name",
    label: "TERMINALS.SelfTest.label",
    hint: "TERMINALS.SelfTest.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfTestMenu,
    restricted: true,
  });
  // A reload in mid-run leaves its documents behind.
  Hooks.on("terminals.writerReady", () => {
    if (game.actors.some(isTemporary)) enqueue(async () => (await import("./run.ts")).sweepLeftovers());
  });
}
