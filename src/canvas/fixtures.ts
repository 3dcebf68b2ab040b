import { placeOf, type Fixture } from "../actions/terminal/wiring.ts";
import type { Point } from "../rules/combat/geometry.ts";
import { anySpace, choose, oneOf } from "./choice.ts";
import { INK } from "./stamps.ts";

/** Lets the GM choose one of a scene's doors and lights. The arrow keys go through them in turn. */
export async function pickFixture({ grid }: Scene.Implementation, fixtures: Fixture[]): Promise<Fixture | undefined> {
  const places = fixtures.map(placeOf);
  const [start] = places;
  if (!start) return undefined;
  const chosen = await choose({
    hint: "pickFixture",
    start,
    ...oneOf(places),
    paint({ air: { pen } }, choice) {
      for (const place of places) {
        const [width, color, radius] = place === choice ? [0.12, INK.in, 0.5] : [0.05, INK.pale, 0.3];
        pen.lineStyle(width * grid.size, color).drawCircle(place.x, place.y, radius * grid.size);
      }
    },
  });
  return fixtures.find((_fixture, index) => places[index] === chosen);
}

/** Lets the GM choose the middle of a circle with a radius in pixels. */
export function pickSpot({ grid, dimensions }: Scene.Implementation, radius: number): Promise<Point | null> {
  const { snap, shift } = anySpace(grid);
  return choose({
    hint: "pickSpot",
    start: snap({ x: dimensions.width / 2, y: dimensions.height / 2 }),
    snap,
    shift,
    paint: ({ air: { pen } }, { x, y }) => void pen.lineStyle(grid.size / 16, INK.beyond).drawCircle(x, y, radius),
  });
}
