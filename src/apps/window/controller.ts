import { recordOf } from "../../rules/basics.ts";

// Foundry must have a sheet's class at start-up. One that is seldom opened keeps only its frame and its templates
// there, and the rest in a controller that loads when it is first drawn.

type Handler = (event: Event, target: HTMLElement) => unknown;
type MethodOf<Controller> = {
  [Name in keyof Controller]: Controller[Name] extends Handler ? Name : never;
}[keyof Controller];

/** Such a sheet's `actions`. Each calls the controller's method of the same name. */
export const actionsOf = <Controller>(names: readonly (MethodOf<Controller> & string)[]): object =>
  recordOf(
    names,
    (name) =>
      function (this: { controller?: Record<typeof name, Handler> }, event: Event, target: HTMLElement) {
        return this.controller?.[name](event, target);
      },
  );
