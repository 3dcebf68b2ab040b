// The things on a scene that a terminal is wired to.
import { isOurItem } from "../../data/guards.ts";
import { documentAt } from "../../data/lookup.ts";
import type { TerminalPage } from "../../data/terminal.ts";
import { Refusal } from "../../i18n.ts";
import type { Point } from "../../rules/combat/geometry.ts";
import type { HeldPower } from "../../rules/powers/power.ts";
import { doorAfter, isLitAfter, type DoorState, type Switching } from "../../rules/terminal/terminal.ts";
import type { Ledger } from "../../writer/ledger.ts";
import { usablePowers } from "../items/powers.ts";
import { feetBetween, footprint, sceneOf, type Token } from "../space/measure.ts";

export type Fixture = WallDocument.Implementation | AmbientLightDocument.Implementation;

const isDoor = (wall: WallDocument.Implementation): boolean => wall.door !== CONST.WALL_DOOR_TYPES.NONE;

export const fixturesOn = ({ walls, lights }: Scene.Implementation): Fixture[] => [...walls.filter(isDoor), ...lights];

export function fixtureAt(uuid: string): Fixture | null {
  const found = documentAt(uuid);
  return found instanceof AmbientLightDocument || (found instanceof WallDocument && isDoor(found)) ? found : null;
}

export function placeOf(fixture: Fixture): Point {
  if (fixture instanceof AmbientLightDocument) return { x: fixture.x, y: fixture.y };
  const [x0, y0, x1, y1] = fixture.c;
  return { x: (x0 + x1) / 2, y: (y0 + y1) / 2 };
}

/** Plans one switch, and says whether its door or light is still there. */
export function throwSwitch(ledger: Ledger, { uuid, to }: { uuid: string; to: Switching }): boolean {
  const fixture = fixtureAt(uuid);
  if (fixture instanceof AmbientLightDocument)
    ledger.set(fixture, { hidden: !isLitAfter(!ledger.read(fixture, "hidden"), to) });
  else if (fixture) {
    const { OPEN: open, CLOSED: shut, LOCKED: locked } = CONST.WALL_DOOR_STATES;
    const now = ledger.read(fixture, "ds");
    const state: DoorState = now === open ? "open" : now === locked ? "locked" : "shut";
    ledger.set(fixture, { ds: { open, shut, locked }[doorAfter(state, to)] });
  }
  return fixture !== null;
}

/** The first power that can be used of an item, which may be in a compendium. */
export async function powerAt(uuid: string): Promise<HeldPower | null> {
  const item: unknown = uuid && (await foundry.utils.fromUuid(uuid).catch(() => null));
  return (isOurItem(item) && usablePowers(item)[0]) || null;
}

const pinsOf = ({ id, parent }: TerminalPage, { notes }: Scene.Implementation) =>
  notes.filter(({ pageId, entryId }) => pageId === id && entryId === parent?.id);

/** A terminal that is on no map is within everyone's reach. */
export function mustBeNear(page: TerminalPage, token: Token | null): void {
  const { reach } = page.system;
  if (reach === null || !game.scenes.some((scene) => pinsOf(page, scene).length > 0)) return;
  const isNear = (from: Token) =>
    pinsOf(page, sceneOf(from)).some(
      ({ x, y }) => feetBetween(sceneOf(from), footprint(from), [{ x, y, elevation: from.elevation }]) <= reach,
    );
  if (!token || !isNear(token)) throw new Refusal("terminalTooFar", { reach });
}
