// Actions that a first attack does not need. Code that loads at start reaches them through `occasional()`.
export { expose, useAbility } from "./abilities.ts";
export { confirmHit, confirmKill, correct, startCombat } from "./attack/rulings.ts";
export { repair, toggleEquipped, useGear } from "./gear.ts";
export { reload } from "./reload.ts";
export { rest } from "./rest.ts";
export { giveItem } from "./transfer.ts";
