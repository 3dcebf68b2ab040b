import { unitFeet } from "../actions/space/measure.ts";
import { isCreature } from "../data/guards.ts";
import { mayObserve } from "../data/naming.ts";
import { tidyFeet } from "../rules/combat/geometry.ts";
import { INK } from "./stamps.ts";

type Ruler = foundry.canvas.placeables.tokens.TokenRuler;
type Waypoint = Parameters<Ruler["_getSegmentStyle"]>[0];

const TOO_FAR = Number(INK.beyond.replace("#", "0x"));

/** Past a creature's speed, a drag's line turns red and thick, and its spaces fade. */
export function registerRuler(): void {
  CONFIG.Token.rulerClass = class TerminalsRuler extends foundry.canvas.placeables.tokens.TokenRuler {
    #isTooFar({ measurement }: Waypoint): boolean {
      const { actor, parent }: { actor: unknown; parent: Scene.Implementation | null } = this.token.document;
      if (!parent || !isCreature(actor) || !mayObserve(actor.uuid)) return false;
      return tidyFeet(measurement.cost * unitFeet(parent)) > actor.system.speed;
    }

    protected override _getSegmentStyle(waypoint: Waypoint) {
      const style = super._getSegmentStyle(waypoint);
      return this.#isTooFar(waypoint) ? { ...style, color: TOO_FAR, width: style.width * 2 } : style;
    }

    protected override _getGridHighlightStyle(...[waypoint, offset]: Parameters<Ruler["_getGridHighlightStyle"]>) {
      const style = super._getGridHighlightStyle(waypoint, offset);
      return this.#isTooFar(waypoint) ? { ...style, color: TOO_FAR, alpha: (style.alpha ?? 0.5) / 2 } : style;
    }
  };
}
