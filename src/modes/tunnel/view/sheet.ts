import { wordsOf } from "../../../apps/chat/entries.ts";
import { isCreature } from "../../../data/guards.ts";
import { t } from "../../../i18n.ts";
import { Cup } from "../../../writer/cup.ts";
import type { Tunnel } from "../model.ts";
import { APPROACH } from "../rules/approach.ts";
import { undecided } from "../rules/choices.ts";
import { exitOf, isOver, isSwimming, type Scene } from "../rules/dive.ts";
import { prospects } from "../rules/odds.ts";
import { NUMBER_NAMES } from "../rules/tables.ts";
import { objectsIn, sceneOf } from "../scene.ts";
import { diverView, nameOf } from "./divers.ts";
import { drawingView } from "./drawing.ts";

interface Viewer {
  gm: boolean;
  editing: boolean;
  apart: ReadonlySet<string>;
}

function status({ dive }: Scene): string {
  const { phase, round, divers } = dive;
  if (isOver(dive)) return t("Tunnel.Status.over", { out: divers.filter(({ out }) => out).length, of: divers.length });
  if (phase !== "dive") return t(`Tunnel.Status.${phase}`, { step: round, steps: APPROACH.length });
  const names = undecided(dive).map(nameOf).join(", ");
  return t(names ? "Tunnel.Status.dive" : "Tunnel.Status.chosen", { round, names });
}

/** Only a GM is given the objects that nobody has found. */
function objectsView(tunnel: Tunnel, { dive }: Scene, gm: boolean) {
  return objectsIn(tunnel).flatMap(({ id, name, img }) => {
    const find = dive.finds.find((found) => found.id === id);
    if (!find && !gm) return [];
    const holder = dive.divers.find((diver) => diver.id === find?.holder);
    const where = holder?.id ?? (find ? "found" : "hidden");
    const whereabouts = holder ? t("Tunnel.carriedBy", { name: nameOf(holder) }) : t(`Tunnel.Where.${where}`);
    return [{ id, name, img, where, whereabouts, stuck: where === "found", progress: find?.progress }];
  });
}

function placesView({ dive }: Scene): Record<string, string> {
  const carriers = dive.divers
    .filter(isSwimming)
    .map((diver) => [diver.id, t("Tunnel.carriedBy", { name: nameOf(diver) })]);
  return { hidden: t("Tunnel.Where.hidden"), found: t("Tunnel.Where.found"), ...Object.fromEntries(carriers) };
}

function storyOf(tunnel: Tunnel): string[] {
  const entries = tunnel.system.cardOf("told")?.system.entries ?? [];
  return entries.map(wordsOf);
}

/** The characters who could be added without dragging. */
function candidates({ dive }: Scene) {
  const actors: unknown[] = game.actors.contents;
  return actors
    .filter(isCreature)
    .filter(({ type, uuid }) => type === "character" && !dive.divers.some(({ id }) => id === uuid))
    .map(({ uuid, name }) => ({ uuid, name }));
}

let forecasted: { key: string; odds: ReturnType<typeof prospects> } | undefined;

/** The sheet is redrawn for every choice, and a choice does not change the odds. */
function oddsOf(scene: Scene): ReturnType<typeof prospects> {
  const key = JSON.stringify([{ ...scene.dive, choices: [] }, scene.numbers]);
  if (forecasted?.key !== key) forecasted = { key, odds: prospects(scene) };
  return forecasted.odds;
}

export function sheetView(tunnel: Tunnel, { gm, editing, apart }: Viewer) {
  const scene = sceneOf(tunnel, new Cup());
  const { dive, numbers } = scene;
  const over = isOver(dive);
  const forecast = dive.phase === "dive" || (dive.phase === "setup" && !tunnel.system.approach);
  const odds = forecast ? oddsOf(scene) : null;
  const oddsNote = odds ? "exact" : forecast && dive.divers.every(({ air }) => air !== null) ? "tooLong" : "later";
  return {
    gm,
    editing,
    over,
    phase: dive.phase,
    turn: tunnel.system.turn,
    name: tunnel.name,
    approach: tunnel.system.approach,
    status: status(scene),
    unattended: !game.users.activeGM && !over,
    undoable: tunnel.system.cardOf("card") !== null,
    drawing: drawingView(scene),
    divers: dive.divers.map((diver) => diverView(scene, diver, odds?.get(diver.id), apart.has(diver.id))),
    missing: tunnel.system.dive.divers.length - dive.divers.length,
    oddsNote: dive.divers.some(isSwimming) && t(`Tunnel.Odds.${oddsNote}`),
    searched: dive.searched,
    numbers,
    objects: objectsView(tunnel, scene, gm),
    places: placesView(scene),
    story: storyOf(tunnel),
    candidates: editing ? candidates(scene) : [],
    fields: NUMBER_NAMES.map((field) => ({
      field,
      label: t(`Tunnel.Number.${field}`),
      value: field === "exit" ? numbers.exit || "" : numbers[field],
      placeholder: field === "exit" ? exitOf(scene) : "",
    })),
  };
}
