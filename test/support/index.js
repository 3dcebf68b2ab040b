export { openTable, ready } from "./table.js";
export * from "./play.js";
export * from "./fight.js";
