import { ailmentsOf } from "../creature/sanity.ts";
import type { Fighter } from "./fighter.ts";

// Ours. A phantom fights back as a creature would, by dodging and bleeding, but only for the one who imagines it,
// and only while their psychosis lasts.

export const existsFor = ({ subject: { phantomOf } }: Fighter, beholder: Fighter): boolean =>
  !phantomOf || (phantomOf === beholder.subject.uuid && ailmentsOf(beholder.sanity).includes("psychosis"));
