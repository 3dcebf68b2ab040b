import { SQUARE_FEET } from "../basics.ts";
import { isKeptFrom, type Afflicted } from "../creature/conditions.ts";
import { withinReach } from "./weapon.ts";

// What a move means to a bystander.

/** The feet between a mover and a bystander, before and after. A wall between them makes it endless. */
export interface Gap {
  before: number;
  after: number;
}

/** The insane are alarmed by an ally who steps into the next square. */
export const isAlarmed = ({ ailments }: { ailments: readonly string[] }, { before, after }: Gap): boolean =>
  ailments.includes("insanity") && withinReach(SQUARE_FEET, after) && !withinReach(SQUARE_FEET, before);

/** Whether a bystander gets a parting attack, with a weapon of this reach, on an enemy who moves. */
export function mayStrikeLeaver(
  bystander: Afflicted & { unaware: boolean; stream: object | null },
  reach: number,
  { before, after }: Gap,
): boolean {
  const isReady = !bystander.unaware && !bystander.stream && !isKeptFrom(bystander, "noAction");
  return isReady && withinReach(reach, before) && !withinReach(reach, after);
}
