// All of the tunnel that loads on first use.
export { Controller } from "./controller.ts";
export { planMove, planOrder } from "./plan.ts";
