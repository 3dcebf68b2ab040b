// A terminal's screen and the GM's form for it, which load together on first use.
export { FormController } from "./controller.ts";
export { followShown, logIn } from "./screen.ts";
