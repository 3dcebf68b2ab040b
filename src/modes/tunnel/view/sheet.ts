import { wordsOf } from "../../../apps/chat/entries.ts";
import { linesOf } from "../../../apps/chat/lines.ts";
import { isCreature } from "../../../data/guards.ts";
import { listOf, t } from "../../../i18n.ts";
import { Dice } from "../../../writer/dice.ts";
import type { Forecaster } from "../forecaster.ts";
import type { Tunnel } from "../model.ts";
import { playPending } from "../pending.ts";
import { undecided } from "../rules/choices.ts";
import { isOver, isSwimming, type Diver, type Scene } from "../rules/dive.ts";
import { objectsIn, sceneOf } from "../scene.ts";
import { diverView, isPlayable, nameOf, restView } from "./divers.ts";
import { drawingView } from "./drawing.ts";
import { currentView, numbersView } from "./numbers.ts";
import { pageOf } from "./pages.ts";

/** How many of the undecided the heading names. */
const NAMED = 3;

interface Viewer {
  gm: boolean;
  editing: boolean;
  apart: ReadonlySet<string>;
  towing: ReadonlyMap<string, string>;
  page: number;
  forecaster: Forecaster;
}

function status({ dive, numbers }: Scene): string {
  const { phase, round, divers } = dive;
  if (isOver(dive)) return t("Tunnel.Status.over", { out: divers.filter(({ out }) => out).length, of: divers.length });
  if (phase !== "dive") return t(`Tunnel.Status.${phase}`, { step: round, steps: numbers.steps.length });
  const waiting = undecided(dive);
  if (waiting.length > NAMED) return t("Tunnel.Status.many", { round, count: waiting.length });
  const names = listOf(waiting.map(nameOf));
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

/** The last round, without the lines about divers who are on another page. */
function storyOf(tunnel: Tunnel, { dive }: Scene, listed: Diver[]): string[] {
  const elsewhere = new Set(dive.divers.filter((diver) => !listed.includes(diver)).map(({ id }) => id));
  const entries = tunnel.system.cardOf("told")?.system.entries ?? [];
  return entries
    .flatMap(linesOf)
    .filter(({ subject }) => !subject || !elsewhere.has(subject.uuid))
    .map((line) => wordsOf(line));
}

/** The characters who could be added without dragging. */
function candidates({ dive }: Scene) {
  const actors: unknown[] = game.actors.contents;
  return actors
    .filter(isCreature)
    .filter(({ type, uuid }) => type === "character" && !dive.divers.some(({ id }) => id === uuid))
    .map(({ uuid, name }) => ({ uuid, label: t("Tunnel.add", { name }) }));
}

export function sheetView(tunnel: Tunnel, { gm, editing, apart, towing, page, forecaster }: Viewer) {
  const scene = sceneOf(tunnel, new Dice());
  const pending = playPending(tunnel, scene);
  const { dive, numbers } = scene;
  const over = isOver(dive);
  const forecast = dive.phase === "dive" || (dive.phase === "setup" && !tunnel.system.approach);
  const odds = forecast ? forecaster.oddsOf(scene) : "later";
  const own = gm ? [] : dive.divers.filter(isPlayable);
  const { pages, listed } = pageOf(dive.divers, own, page);
  const others = editing ? candidates(scene) : [];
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
    drawing: drawingView(scene, own[0]),
    rest: gm && restView(scene),
    pages,
    divers: listed.map((diver) =>
      diverView(scene, diver, odds, {
        apart: apart.has(diver.id),
        towing: towing.get(diver.id) ?? "",
        pending: pending.has(diver.id),
      }),
    ),
    missing: tunnel.system.dive.divers.length - dive.divers.length,
    oddsNote:
      dive.divers.some(isSwimming) && t(`Tunnel.Odds.${odds === "later" || odds === "tooLarge" ? odds : "exact"}`),
    searched: dive.searched,
    numbers,
    objects: objectsView(tunnel, scene, gm),
    places: editing && placesView(scene),
    story: storyOf(tunnel, scene, listed),
    current: currentView(numbers),
    candidates: others,
    everyone: others.length > 1 && others.map(({ uuid }) => uuid).join(" "),
    topics: editing && numbersView(scene),
  };
}
