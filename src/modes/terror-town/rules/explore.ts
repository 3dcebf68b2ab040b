import { rollAmount, sum } from "./dice.ts";
import type { Draft } from "./draft.ts";
import { ENCOUNTERS, FINDS, FIRST_ROW, GREY_SEARCH, LAST_ROW, MED_KIT, MONSTERS, WEAPONS } from "./tables.ts";

/** Grey World has neither the portal nor the Mayor, so it rolls the last row again. */
function rollOn<Row>(draft: Draft, table: readonly Row[]): { row: Row; dice: number[] } {
  let dice = draft.roll(2);
  while (draft.game.world === "grey" && sum(dice) === LAST_ROW) {
    draft.tell("rerolled", "grey", dice);
    dice = draft.roll(2);
  }
  const row = table[sum(dice) - FIRST_ROW];
  if (row === undefined) throw new RangeError(`Two six-sided dice cannot show ${dice.join(" and ")}.`);
  return { row, dice };
}

function heal(draft: Draft): void {
  const { game } = draft;
  const { dice, total } = rollAmount(draft.roll, MED_KIT);
  const healed = Math.min(total, game.maxLife - game.life);
  game.life += healed;
  draft.tell("healed", "medKit", dice, healed);
}

function tryPortal(draft: Draft): void {
  const { game } = draft;
  const dice = draft.roll(1);
  if (sum(dice) < game.keys) game.ending = "minor";
  draft.tell(game.ending ? "portalOpened" : "portalHeld", "powerPortal", dice, sum(dice), game.keys);
}

function search(draft: Draft): void {
  const { game } = draft;
  const { row: find, dice } = rollOn(draft, FINDS);
  draft.tell("found", find, dice);
  if (find === "cityKey") game.keys += 1;
  else if (find === "medKit") heal(draft);
  else if (find === "powerPortal") tryPortal(draft);
  else game.weapons = [...game.weapons, { kind: find, shots: WEAPONS[find].shots }];
  if (!game.ending) draft.endTurn();
}

function meet(draft: Draft): void {
  const { row: monster, dice } = rollOn(draft, ENCOUNTERS);
  draft.game.fight = { monster, life: MONSTERS[monster].life, cornered: false };
  draft.tell("met", monster, dice);
}

function meetsMonster(draft: Draft): boolean {
  if (draft.game.world !== "grey") return draft.game.world === "dark";
  const dice = draft.roll(1);
  const stirring = sum(dice) > GREY_SEARCH;
  draft.tell(stirring ? "stirring" : "quiet", "grey", dice);
  return stirring;
}

/** Begins a turn: a search is played to its end, and a fight up to its first choice. */
export function explore(draft: Draft): void {
  draft.game.turn += 1;
  if (meetsMonster(draft)) meet(draft);
  else search(draft);
}
