import { questionsOn } from "../actions/items/powers.ts";
import { creaturesOn } from "../actions/space/areas.ts";
import {
  centreOf,
  facingOf,
  feetBetween,
  feetToPixels,
  footprint,
  sceneOf,
  type Token,
} from "../actions/space/measure.ts";
import { isCreature } from "../data/guards.ts";
import { tokenAt } from "../data/lookup.ts";
import { phantomOf } from "../data/phantoms.ts";
import { SIGHT } from "../rules/combat/geometry.ts";
import type { Stream } from "../rules/creature/state.ts";
import { waitingCards } from "../writer/waiting.ts";
import { markPhantoms } from "./phantoms.ts";
import { sketch, type Sheet } from "./sketch.ts";
import { hazardTile, INK } from "./stamps.ts";
import { canSee, isSeen, spacesAround, thickness } from "./view.ts";

/** A line of tracers, only if both of its ends can be seen. */
function paintStream({ pen }: Sheet, shooter: Token, stream: Stream): void {
  const from = centreOf(shooter);
  const target = tokenAt(stream.target);
  const to = target ? centreOf(target) : stream.point;
  if (!to || !isSeen(shooter) || !(target && !phantomOf(target) ? isSeen(target) : canSee({ ...from, ...to }))) return;
  const [dash, length] = [thickness(shooter, 20), Math.hypot(to.x - from.x, to.y - from.y)];
  const along = (pixels: number): [number, number] => [
    from.x + ((to.x - from.x) * pixels) / length,
    from.y + ((to.y - from.y) * pixels) / length,
  ];
  pen.lineStyle(thickness(shooter, 7), INK.close);
  for (let at = 2 * dash; at < length - 2 * dash; at += 1.6 * dash)
    pen.moveTo(...along(at)).lineTo(...along(at + dash));
  pen.drawCircle(to.x, to.y, 1.5 * dash);
}

function paintHazard(floor: Sheet, host: Token, radius: number): void {
  const [scene, own] = [sceneOf(host), footprint(host)];
  for (const spot of spacesAround(
    host,
    centreOf(host),
    feetToPixels(scene, radius) + thickness(host, 50 * host.width),
  )) {
    if (feetBetween(scene, own, [spot]) <= radius && canSee(spot)) floor.put(hazardTile(), spot);
  }
}

/** An outline only. Filled, it passes in the dark for a flashlight that is on. */
function paintSightCone({ pen }: Sheet, token: Token): void {
  const { x, y } = centreOf(token);
  const [facing, half] = [facingOf(token._source.rotation), (SIGHT.coneDegrees * Math.PI) / 360];
  pen
    .lineStyle(thickness(token, 2), INK.pale, 0.25)
    .moveTo(x, y)
    .arc(x, y, feetToPixels(sceneOf(token), SIGHT.feet), facing - half, facing + half)
    .closePath();
}

export const repaintGuides = sketch("guides", ({ floor, air }) => {
  const [controlled, another] = canvas.tokens?.controlled ?? [];
  if (controlled && !another && isCreature(controlled.actor)) paintSightCone(floor, controlled.document);
  for (const { token, actor } of creaturesOn(canvas.scene?.tokens ?? [])) {
    if (actor.system.stream) paintStream(air, token, actor.system.stream);
  }
  markPhantoms(air);
  for (const card of waitingCards()) {
    const cast = card.isContentVisible && questionsOn(card).find(({ asks }) => asks === "sense")?.cast;
    const host = cast && tokenAt(cast.bearer.token);
    if (host && isSeen(host)) paintHazard(floor, host, cast.power.radius);
  }
});
