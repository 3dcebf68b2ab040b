import { t } from "../../../i18n.ts";
import { percent } from "../../../percent.ts";
import { advise } from "../rules/advisor.ts";
import { formula } from "../rules/dice.ts";
import { armorAgainst, armsOf, KNIFE, shotsAllowed, type Attack, type Fight, type Game } from "../rules/game.ts";
import { attackOdds, fleeOdds, hitChance } from "../rules/odds.ts";
import { MONSTERS, WEAPON_KINDS, WEAPONS } from "../rules/tables.ts";
import { PICTURES } from "./pictures.ts";
import { nameOf } from "./words.ts";

const DIGIT_KEYS = 9;

/** Like weapons share a row: a long run hoards dozens. In a fight the most promising come first. */
export function armsView(game: Game, attack: Attack | null) {
  const arms = armsOf(game);
  const fight = attack && game.fight;
  const chosen = attack && arms[attack.weapon];
  const rows = arms.flatMap(({ kind, shots }, index) => {
    const twins = arms.filter((other) => other.kind === kind && other.shots === shots);
    if (twins[0] !== arms[index]) return [];
    const kill = fight ? attackOdds(game, fight, kind, shotsAllowed({ kind, shots })).kill : 0;
    const selected = chosen?.kind === kind && chosen.shots === shots;
    return [{ index, kind, shots, copies: twins.length, kill, selected }];
  });
  rows.sort(
    (a, b) => b.kill - a.kill || WEAPON_KINDS.indexOf(a.kind) - WEAPON_KINDS.indexOf(b.kind) || b.shots - a.shots,
  );
  return rows.map((row, place) => ({
    ...row,
    name: nameOf(row.kind),
    picture: PICTURES[row.kind],
    detail: t(row.kind === "knife" ? "Town.knifeDetail" : "Town.weaponDetail", {
      shots: row.shots,
      damage: formula(WEAPONS[row.kind].damage),
    }),
    kill: percent(row.kill),
    key: fight && place < DIGIT_KEYS ? place + 1 : null,
  }));
}

function adviceView(game: Game, fight: Fight) {
  const { move, reason, win } = advise(game, fight);
  const attack = move.type === "attack" ? move : null;
  const { kind } = (attack && armsOf(game)[attack.weapon]) ?? KNIFE;
  const values = {
    name: nameOf(kind),
    shots: attack?.shots ?? 0,
    kill: percent(attack ? attackOdds(game, fight, kind, attack.shots).kill : 0),
    attack: Math.round((win?.attack ?? 0) * 100),
    flee: Math.round((win?.flee ?? 0) * 100),
  };
  return { move: t(`Town.Advice.${move.type}`, values), why: t(`Town.Advice.${reason}`, values) };
}

function warningOf(game: Game, { monster }: Fight): string | null {
  if (armsOf(game).some(({ kind }) => hitChance(kind, monster, game.keys) > 0)) return null;
  return t("Town.untouchable");
}

export function fightView(game: Game, fight: Fight, attack: Attack, advising: boolean) {
  const weapon = armsOf(game)[attack.weapon] ?? KNIFE;
  const { hit, kill, die } = attackOdds(game, fight, weapon.kind, attack.shots);
  const { away, cornered } = fleeOdds(game.escape, fight.monster);
  const stats = MONSTERS[fight.monster];
  return {
    ...fight,
    maxLife: stats.life,
    chase: stats.chase,
    armor: armorAgainst(KNIFE.kind, fight.monster, game.keys),
    damage: formula(stats.damage),
    warning: warningOf(game, fight),
    flee: { away: percent(away), cornered: percent(cornered), standoff: percent(1 - away - cornered) },
    attack: {
      ...attack,
      name: nameOf(weapon.kind),
      fewer: attack.shots - 1,
      more: attack.shots + 1,
      limit: shotsAllowed(weapon),
      hit: percent(hit),
      kill: percent(kill),
      die: percent(die),
    },
    advice: advising && adviceView(game, fight),
  };
}
