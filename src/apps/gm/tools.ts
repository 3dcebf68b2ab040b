// The GM's windows, which load together on first use.
export { editDisguise } from "./disguise.ts";
export { houseRules } from "./house-rules.ts";
export { ownConditionsWindow } from "./own-conditions.ts";
export { partyPanel } from "./party/panel.ts";
