import { centreOf, sceneOf, type Token } from "../actions/space/measure.ts";
import type { Point } from "../rules/combat/geometry.ts";
import type { Spot } from "../rules/combat/ground.ts";

// Overlays are drawn above the fog, so each asks here before it shows anything.

/** No overlay reaches further than this many spaces, whatever range is typed on a weapon. */
export const MOST_SPACES = 30;

export const isOnView = (token: Token | null | undefined): token is Token =>
  Boolean(token && canvas.ready && token.parent === canvas.scene);

export const isSeen = (token: Token): boolean => isOnView(token) && Boolean(token.object?.isVisible);

export function canSee(spot: Spot): boolean {
  const { visibility } = canvas;
  return Boolean(visibility && (!visibility.tokenVision || visibility.testVisibility(spot, { tolerance: 0 })));
}

/** The centres of the scene's spaces in a box around a spot. A gridless scene is sampled at every half space. */
export function spacesAround(on: Token, { x, y, elevation }: Spot, pixels: number): Spot[] {
  const { grid, dimensions } = sceneOf(on);
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  const [size, gridless] = [grid.size, grid.isGridless];
  // Rows of hexes overlap, so more of them fit.
  const count = Math.ceil(Math.min(pixels / size, MOST_SPACES) * (gridless ? 2 : grid.isSquare ? 1 : 1.2));
  const { i, j } = grid.getOffset({ x, y });
  const [origin, step] = gridless ? [{ x, y }, size / 2] : [grid.getCenterPoint({ i, j }), size];
  const even = gridless || grid.isSquare;
  const spots: Spot[] = [];
  for (let row = -count; row <= count; row++) {
    for (let column = -count; column <= count; column++) {
      const at = even
        ? { x: origin.x + column * step, y: origin.y + row * step }
        : grid.getCenterPoint({ i: i + row, j: j + column });
      if (at.x > sceneX && at.y > sceneY && at.x < sceneX + sceneWidth && at.y < sceneY + sceneHeight)
        spots.push({ x: at.x, y: at.y, elevation });
    }
  }
  return spots;
}

/** The name of the label on a token that counts its conditions' turns. */
export const COUNTDOWN = "terminals.countdown";

/** Where a badge or a word hangs: the middle of a token's top edge, or above its countdown. */
export function topOf(token: Token): Point {
  const countdown = token.object?.children.find(({ name }) => name === COUNTDOWN);
  return { x: centreOf(token).x, y: token._source.y - (countdown instanceof PIXI.Text ? countdown.height : 0) };
}

/** A line's width, in hundredths of a space. */
export const thickness = (on: Token, width: number): number => (width * sceneOf(on).grid.size) / 100;
