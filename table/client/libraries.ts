import type HandlebarsLibrary from "handlebars";
import type * as PixiLibrary from "pixi.js";

// index.html loads both as globals, which is how a system finds them in Foundry.
export const PIXI: typeof PixiLibrary = Reflect.get(globalThis, "PIXI");
export const Handlebars: typeof HandlebarsLibrary = Reflect.get(globalThis, "Handlebars");
