import { aim, prepare } from "../actions/attack/aim.ts";
import { centreOf, feetToPixels, sceneOf, type Token } from "../actions/space/measure.ts";
import { rehearse } from "../actions/stage.ts";
import type { CreatureActor, WeaponItem } from "../data/guards.ts";
import { areaOf, whoIsCaught } from "../rules/combat/aim.ts";
import type { Point } from "../rules/combat/geometry.ts";
import type { Area, Spot } from "../rules/combat/ground.ts";
import { othersIn, powerArea } from "../rules/powers/cast.ts";
import { throwingArea } from "../rules/powers/use.ts";
import { anySpace, cancelChoice, choose, oneOf, type Choosing } from "./choice.ts";
import type { Sheet, Sheets } from "./sketch.ts";
import { areaTile, badge, INK } from "./stamps.ts";
import { canSee, isOnView, isSeen, spacesAround, thickness, topOf } from "./view.ts";

function ring({ pen }: Sheet, on: Token, { x, y }: Point, spaces: number, color: string, width = 6): void {
  pen.lineStyle(thickness(on, width), color).drawCircle(x, y, thickness(on, 50 * spaces));
}

/** An area on the map, and who stands in it. `feet` is how far it can reach from its origin. */
interface Covered {
  origin: Spot;
  area: Area;
  feet: number;
  caught: (Token | null)[];
}

function paintCovered({ floor, air }: Sheets, token: Token, { origin, area, feet, caught }: Covered): void {
  // The shape of a blast in an unseen room would betray its walls.
  if (!canSee(origin)) return;
  for (const spot of spacesAround(
    token,
    origin,
    feetToPixels(sceneOf(token), feet) + thickness(token, 50 * token.width),
  )) {
    if (area(spot) && canSee(spot)) floor.put(areaTile(), spot);
  }
  for (const victim of caught) {
    if (!victim || !isSeen(victim)) continue;
    ring(air, token, centreOf(victim), victim.width * 1.2, INK.beyond);
    air.put(badge("!", INK.beyond), topOf(victim));
  }
}

function paintAttack(sheets: Sheets, actor: CreatureActor, token: Token, item: WeaponItem, point: Point): void {
  if (!actor.items.has(item.id ?? "") || !token.object) return cancelChoice();
  const prepared = prepare(actor, aim({ actor, token, weapon: item, point }));
  const { stage, weapon, profile } = prepared;
  const placed = areaOf(stage, prepared);
  ring(sheets.air, token, point, 0.4, INK.pale);
  if (!placed || weapon.kind !== "firearm") return;
  const feet = profile.delivery === "blast" ? weapon.radius : weapon.range.max;
  const caught = whoIsCaught(stage, prepared).caught.map(({ fighter }) => stage.tokenOf(fighter));
  paintCovered(sheets, token, { ...placed, feet, caught });
}

function paintThrow(sheets: Sheets, actor: CreatureActor, token: Token, id: string, point: Point): void {
  const { stage, fighter } = rehearse(actor, token);
  const power = fighter.powers.find((one) => one.id === id);
  if (!power || !token.object) return cancelChoice();
  const origin = { ...point, elevation: centreOf(token).elevation };
  const area = throwingArea(stage, fighter, power)(origin) && powerArea(stage, fighter, power, origin);
  ring(sheets.air, token, point, 0.4, INK.pale);
  // Whether a throw gets somewhere unseen would betray the walls too.
  if (!area && canSee(origin)) sheets.air.put(badge("×", INK.beyond), origin);
  if (!area) return;
  const caught = othersIn(stage, fighter, area).map((one) => stage.tokenOf(one));
  paintCovered(sheets, token, { origin, area, feet: power.radius, caught });
}

/** Null if the user cancels, or if the token is not on the map that they see. */
async function pickSpace(token: Token, paint: Choosing["paint"]): Promise<Point | null> {
  if (!isOnView(token)) return null;
  const { snap, shift } = anySpace(sceneOf(token).grid);
  const target = game.user.targets.first()?.document;
  return choose({
    hint: "pickPoint",
    start: target && isSeen(target) ? snap(centreOf(target)) : shift(centreOf(token), { x: 1, y: 0 }),
    snap,
    shift,
    paint,
  });
}

/** Lets the user place a cone or a blast. */
export const pickPoint = (actor: CreatureActor, token: Token, weapon: WeaponItem): Promise<Point | null> =>
  pickSpace(token, (sheets, point) => paintAttack(sheets, actor, token, weapon, point));

/** Lets the user say where a thrown power, given by its id, lands. */
export const pickLanding = (actor: CreatureActor, token: Token, power: string): Promise<Point | null> =>
  pickSpace(token, (sheets, point) => paintThrow(sheets, actor, token, power, point));

/** Lets the user choose among top-left positions for a token. The arrow keys go through them in turn. */
export async function pickStep(token: Token, steps: Point[]): Promise<Point | null> {
  const [start] = steps;
  if (!start || !isOnView(token)) return null;
  return choose({
    hint: "pickStep",
    start,
    ...oneOf(steps, (step) => centreOf(token, step)),
    paint({ air }, choice) {
      for (const step of steps) {
        if (step === choice) ring(air, token, centreOf(token, step), 0.8, INK.in, 12);
        else ring(air, token, centreOf(token, step), 0.4, INK.pale);
      }
    },
  });
}
