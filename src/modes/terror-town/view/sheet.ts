import { t } from "../../../i18n.ts";
import { percent } from "../../../percent.ts";
import type { Survivor } from "../model.ts";
import type { Attack, Beat, Game } from "../rules/game.ts";
import { portalChance } from "../rules/odds.ts";
import { WORLDS } from "../rules/tables.ts";
import { armsView, fightView } from "./fight.ts";
import { PICTURES } from "./pictures.ts";
import { beatView, nameOf, storyView } from "./words.ts";

const RECORDS_SHOWN = 20;
/** The stage has room for this many beats; the log has the rest. */
const BEATS_STAGED = 5;

function card(subject: keyof typeof PICTURES) {
  return { picture: PICTURES[subject], name: nameOf(subject), about: t(`Town.About.${subject}`) };
}

/** What is in front of the survivor: the ending, a monster, a new world, the last find, or just the street. */
function subjectOf(game: Game, fresh: readonly Beat[]): keyof typeof PICTURES {
  const latest = fresh.findLast(({ kind }) => kind === "found" || kind === "shifted");
  return game.ending ?? game.fight?.monster ?? latest?.subject ?? game.world;
}

function recordsView({ system: { records } }: Survivor) {
  const wins = records.filter(({ ending }) => ending === "major" || ending === "minor").length;
  const rows = records.map((record, index) => ({
    ...record,
    number: index + 1,
    ending: nameOf(record.ending),
    monster: record.ending === "defeat" && record.monster && nameOf(record.monster),
  }));
  return { tally: t("Town.tally", { wins, runs: records.length }), rows: rows.slice(-RECORDS_SHOWN).toReversed() };
}

export function sheetView(actor: Survivor, game: Game | null, attack: Attack | null, advising: boolean) {
  const records = recordsView(actor);
  if (!game) return { world: "dark", records, worlds: WORLDS.map(card), mayor: PICTURES.darkMayor };
  const { story } = actor.system;
  const fresh = story.slice(story.length - actor.system.fresh);
  return {
    run: game,
    records,
    advising,
    world: game.world,
    place: card(game.world),
    turn: game.turn === 0 ? t("Town.arrival") : t("Town.turn", { turn: game.turn }),
    portal: t("Town.portalChance", { chance: percent(portalChance(game.keys)) }),
    explore: t(`Town.Explore.${game.world}`),
    subject: card(subjectOf(game, fresh)),
    fresh: fresh.slice(-BEATS_STAGED).map(beatView),
    story: storyView(story),
    arms: armsView(game, attack),
    fight: game.fight && attack && fightView(game, game.fight, attack, advising),
  };
}
