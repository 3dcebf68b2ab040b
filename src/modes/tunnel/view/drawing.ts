import { t } from "../../../i18n.ts";
import { floodOf } from "../rules/approach.ts";
import { exitOf, type Scene } from "../rules/dive.ts";
import { conditionOf, nameOf } from "./divers.ts";

// In the units of the drawing's viewBox.
const CHAMBER = 150;
const EXIT = 740;
const BANK = { x: 822, y: 44 };
const FLOOR = 186;
const ROOF = 34;
const LANES = [96, 122, 148];
const SPACING = 26;
const MARKS = 4;

/** Where everything goes in the picture of the tunnel. */
export function drawingView(scene: Scene) {
  const { dive } = scene;
  const exit = exitOf(scene);
  const xOf = (place: number) => Math.round(CHAMBER + (EXIT - CHAMBER) * Math.min(1, place / exit));
  const divers = dive.divers.map((diver, index) => {
    const beside = dive.divers.filter(({ out, place }) => out === diver.out && (out || place === diver.place));
    const rank = beside.indexOf(diver);
    const column = Math.floor(rank / LANES.length);
    const spot = diver.out
      ? { x: BANK.x + (rank % 2) * SPACING, y: BANK.y - Math.min(1, Math.floor(rank / 2)) * SPACING }
      : { x: xOf(diver.place) - column * SPACING, y: LANES[rank % LANES.length] };
    return {
      ...spot,
      number: index + 1,
      name: nameOf(diver),
      labelled: !diver.out && beside.length <= LANES.length,
      // A name goes on whichever side has the room.
      leftward: diver.place > exit / 2,
      condition: conditionOf(diver),
      bubbles: dive.phase === "dive" && conditionOf(diver) === "swimming",
    };
  });
  const places = dive.divers.map((diver) => t("Tunnel.at", { name: nameOf(diver), place: diver.place, exit }));
  const marks = Array.from({ length: MARKS + 1 }, (_, index) => Math.round((exit * index) / MARKS));
  return {
    divers,
    label: [t("Tunnel.drawing"), ...places].join(" "),
    waterline: Math.round(FLOOR - (FLOOR - ROOF) * floodOf(dive)),
    marks: marks.map((place) => ({ place, x: xOf(place) })),
    glints: dive.finds.filter(({ holder }) => !holder).map((_, index) => 44 + ((index * 23) % 110)),
  };
}
