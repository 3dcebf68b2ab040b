import { asText } from "../common/objects.ts";
import { host } from "../data/host.ts";
import { settings } from "./settings.ts";

/** The name of both the core setting and the create option (dnd5e, dice/basic-roll.mjs). */
export const modeOption = () => (host.generation >= 14 ? "messageMode" : "rollMode");
export const currentMode = () => asText(settings.get("core", modeOption()));
export const modes = () =>
  host.generation >= 14
    ? { public: "public", gm: "gm", blind: "blind", self: "self" }
    : { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" };
