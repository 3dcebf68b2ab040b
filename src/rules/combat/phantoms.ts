import type { Fighter } from "./fighter.ts";

// Ours. A phantom fights back as a creature would, by dodging and bleeding, but only for the one who imagines it.

export const existsFor = ({ subject: { phantomOf } }: Fighter, beholder: Fighter): boolean =>
  !phantomOf || phantomOf === beholder.subject.uuid;
