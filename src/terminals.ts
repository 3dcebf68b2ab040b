import { registerActions } from "./actions/register.ts";
import { watchKnowledge } from "./actions/reveal.ts";
import { api } from "./api.ts";
import { registerApps } from "./apps/register.ts";
import { registerTracker } from "./apps/tracker.ts";
import { registerCanvas } from "./canvas/register.ts";
import { registerDocuments } from "./documents/register.ts";
import { registerTerrorTown } from "./modes/terror-town/register.ts";
import { registerTunnel } from "./modes/tunnel/register.ts";
import { optional } from "./optional.ts";
import { registerSelfTest } from "./self-test/register.ts";
import { registerSettings } from "./settings.ts";
import { registerWriter } from "./writer/writer.ts";

Hooks.once("init", () => {
  Object.assign(game, { terminals: api });
  registerSettings();
  registerDocuments();
  registerWriter();
  registerActions();
  watchKnowledge();
  registerApps();
  optional("combat tracker", registerTracker);
  registerCanvas();
  optional("self-test", registerSelfTest);
  registerTerrorTown();
  registerTunnel();
});
