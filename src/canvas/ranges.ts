import { aim, prepare, surveyor, weaponOf } from "../actions/attack/aim.ts";
import type { AttackOrder } from "../actions/attack/order.ts";
import { creaturesOn } from "../actions/space/areas.ts";
import { centreOf, feetToPixels, footprint, sceneOf, type Token } from "../actions/space/measure.ts";
import { SceneGround } from "../actions/space/scene.ts";
import type { CreatureActor, WeaponItem } from "../data/guards.ts";
import { ownToken } from "../data/lookup.ts";
import { seemsAlly } from "../data/naming.ts";
import { percent } from "../percent.ts";
import { SQUARE_FEET } from "../rules/basics.ts";
import { feetFor, isWalledOff, nearestTo, passingOf } from "../rules/combat/ground.ts";
import { isExposed } from "../rules/combat/walls.ts";
import { fallsShort, profileAt, type Weapon } from "../rules/combat/weapon.ts";
import { hitChances } from "../rules/dice/odds.ts";
import { poolOf } from "../rules/dice/pool.ts";
import { combatRulings } from "../settings.ts";
import { sketch, type Sheet } from "./sketch.ts";
import { badge, INK, rangeTile, type Stamp } from "./stamps.ts";
import { canSee, isSeen, MOST_SPACES, spacesAround, thickness, topOf } from "./view.ts";

/** How much of the band past a firearm's maximum is painted. It has no end. */
const BEYOND_FEET = 2 * SQUARE_FEET;

/** A weapon of null is bare hands. */
type Held = { actor: CreatureActor; weapon: WeaponItem | null } | null;
let readied: Held = null;
let hovered: Held = null;

const paintedFeet = (weapon: Weapon): number =>
  weapon.kind === "melee" ? weapon.reach : weapon.range.max + (weapon.mode === "spray" ? 0 : BEYOND_FEET);

/** Works each picture out once in a painting. */
function memory() {
  const known = new Map<number | string, Stamp | null>();
  return (key: number | string, find: () => Stamp | null) => {
    if (!known.has(key)) known.set(key, find());
    return known.get(key) ?? null;
  };
}

function tileAt(weapon: Weapon, feet: number): Stamp | null {
  const { band, targetNumber, falloff } = profileAt(weapon, feet, combatRulings());
  if (weapon.kind === "melee" ? band === "beyond" : feet > paintedFeet(weapon)) return null;
  return rangeTile(band, targetNumber, band === "close" ? "×2" : falloff > 0 ? `−${falloff}` : "");
}

function paintSpaces(floor: Sheet, token: Token, weapon: Weapon): void {
  const [scene, centre, own] = [sceneOf(token), centreOf(token), footprint(token)];
  const pixels = feetToPixels(scene, paintedFeet(weapon)) + thickness(token, 50 * Math.max(token.width, token.height));
  const ground = new SceneGround(token).near(centre, pixels + scene.grid.size);
  const [tileAtOffset, tileAtFeet, square] = [memory(), memory(), scene.grid.isSquare];
  for (const spot of spacesAround(token, centre, pixels)) {
    const from = nearestTo(own, spot);
    // Measuring is the slow part, and gives the same in each quarter of a grid, or each eighth of a square one.
    const [dx, dy] = [Math.round(Math.abs(spot.x - from.x)), Math.round(Math.abs(spot.y - from.y))];
    const tile = tileAtOffset(square && dy > dx ? dy * 1e5 + dx : dx * 1e5 + dy, () => {
      const feet = feetFor(ground, weapon, from, spot);
      return feet === 0 ? null : tileAtFeet(feet, () => tileAt(weapon, feet));
    });
    if (tile && canSee(spot) && isExposed(ground, from, spot, passingOf(weapon))) floor.put(tile, spot);
  }
}

/** Without a grid, each 5 ft is a ring. Rings ignore walls, so that they give none away. */
function paintRings(floor: Sheet, token: Token, weapon: Weapon): void {
  const [centre, own, step] = [centreOf(token), footprint(token), feetToPixels(sceneOf(token), SQUARE_FEET)];
  const [halfWidth, halfHeight] = [centre.x - (own[0] ?? centre).x, centre.y - (own[0] ?? centre).y];
  const outline = (radius: number) => {
    const [x, y] = [halfWidth + radius, halfHeight + radius];
    floor.pen.drawRoundedRect(centre.x - x, centre.y - y, 2 * x, 2 * y, radius);
  };
  const bandAt = (rings: number) => profileAt(weapon, rings * SQUARE_FEET, combatRulings()).band;
  for (let ring = 1; ring <= MOST_SPACES; ring++) {
    const tile = tileAt(weapon, (ring - 0.5) * SQUARE_FEET);
    if (!tile || (ring - 1) * SQUARE_FEET >= paintedFeet(weapon)) return;
    const [band, middle] = [bandAt(ring - 0.5), (ring - 0.5) * step];
    floor.pen.lineStyle(step, INK[band], band === "beyond" ? 0 : 0.16);
    outline(middle);
    floor.pen.lineStyle(thickness(token, band === bandAt(ring + 0.5) ? 2 : 8), INK[band], 0.6);
    outline(ring * step);
    // The first ring's numbers would be under the token.
    for (const side of ring > 1 ? [-1, 1] : []) {
      floor.put(tile, { x: centre.x + side * (halfWidth + middle), y: centre.y });
      floor.put(tile, { x: centre.x, y: centre.y + side * (halfHeight + middle) });
    }
  }
}

function chanceBadge(actor: CreatureActor, order: AttackOrder): Stamp | null {
  const { profile, modifiers } = prepare(actor, order);
  if (fallsShort(profile)) return null;
  return badge(percent(1 - hitChances(profile, poolOf(modifiers)).miss), INK.pale);
}

function paintChances(air: Sheet, actor: CreatureActor, token: Token, weapon: WeaponItem | null): void {
  const [badgeFor, survey] = [memory(), surveyor(actor, token, weaponOf(weapon))];
  const [ground, own] = [new SceneGround(token), footprint(token)];
  for (const { token: target, actor: other } of creaturesOn(sceneOf(token).tokens)) {
    if (target === token || other.system.down || seemsAlly(token, target) || !isSeen(target)) continue;
    if (isWalledOff(ground, own, footprint(target), passingOf(weaponOf(weapon)))) continue;
    const { distance, cover, dark } = survey(footprint(target));
    const chance = badgeFor(`${distance} ${cover} ${dark}`, () =>
      chanceBadge(actor, aim({ actor, token, weapon, target })),
    );
    if (chance) air.put(chance, topOf(target));
  }
}

const repaint = sketch("ranges", ({ floor, air }) => {
  const held = hovered ?? readied;
  if (!held || (held.weapon && !held.actor.items.has(held.weapon.id ?? ""))) return;
  const { actor, weapon } = held;
  const token = ownToken(actor, canvas.scene);
  if (!token || !isSeen(token)) return;
  (sceneOf(token).grid.isGridless ? paintRings : paintSpaces)(floor, token, weaponOf(weapon));
  paintChances(air, actor, token, weapon);
});

export function refreshRanges(): void {
  if (hovered ?? readied) repaint();
}

/** Paints a weapon's ranges around its bearer until it is lowered. Null is bare hands. */
export function readyWeapon(actor: CreatureActor, weapon: WeaponItem | null): void {
  readied = { actor, weapon };
  hovered = null;
  repaint();
}

export function lowerWeapon(): void {
  readied = hovered = null;
  repaint();
}

export function hoverWeapon(actor: CreatureActor, weapon: WeaponItem | null): void {
  if (weapon === (hovered?.weapon ?? null)) return;
  hovered = weapon && { actor, weapon };
  repaint();
}
