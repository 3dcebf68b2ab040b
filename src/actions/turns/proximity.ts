import * as v from "valibot";
import { factsOf } from "../../data/cards.ts";
import { itemsOf, type CreatureActor, type WeaponItem } from "../../data/guards.ts";
import { creatureAt, tokenAt, whisperIf } from "../../data/lookup.ts";
import type { Card } from "../../data/messages.ts";
import { subjectOf } from "../../data/subject.ts";
import { Refusal } from "../../i18n.ts";
import { SQUARE_FEET } from "../../rules/basics.ts";
import { touchFeet } from "../../rules/combat/ground.ts";
import { isAlarmed, mayStrikeLeaver, type Gap } from "../../rules/combat/proximity.ts";
import { UNARMED, withinReach } from "../../rules/combat/weapon.ts";
import { ALLY_NEAR_DAMAGE } from "../../rules/creature/sanity.ts";
import { isOn } from "../../settings.ts";
import { defineAction } from "../../writer/actions.ts";
import { amendCard, finishBacklog, issue } from "../../writer/cards.ts";
import { Ledger } from "../../writer/ledger.ts";
import { waitingCards } from "../../writer/waiting.ts";
import { aim } from "../attack/aim.ts";
import { attack } from "../attack/attack.ts";
import { act } from "../play.ts";
import { Nothing } from "../schemas.ts";
import type { Placed } from "../space/areas.ts";
import { footprint, type Position, type Token } from "../space/measure.ts";
import { SceneGround } from "../space/scene.ts";
import { areAllies, areEnemies } from "../space/sides.ts";
import { fightOf, roundKey } from "./turn.ts";

// What follows when one creature moves up to, or away from, another.

const OFFERED = "flags.terminals.offered";

type Offer = "allyNear" | "parting";

/** `token` is the bystander's, and `target` the mover's. */
const nameOf = (kind: Offer, { token, target }: { token: string; target: string }) => `${kind} ${token} ${target}`;
const offersTo = (combatant: Combatant.Implementation): string[] => combatant.getFlag("terminals", "offered") ?? [];

/** A combatant remembers this round's offers, so that clearing the chat repeats none. */
function isRepeat(ledger: Ledger, combatant: Combatant.Implementation, name: string): boolean {
  const round = `${combatant.parent?.round} `;
  const had = offersTo(combatant).filter((one) => one.startsWith(round));
  if (had.includes(round + name)) return true;
  ledger.put(combatant, { [OFFERED]: [...had, round + name] });
  return false;
}

function forget(ledger: Ledger, name: string): void {
  for (const combatant of game.combats.contents.flatMap(({ combatants }) => combatants.contents)) {
    const kept = offersTo(combatant).filter((one) => !one.endsWith(name));
    if (kept.length < offersTo(combatant).length) ledger.put(combatant, { [OFFERED]: kept });
  }
}

const offer = (kind: Offer, { actor, token }: Placed, plan: (ledger: Ledger) => void) =>
  issue(foundry.utils.randomID(), { kind, actor, token, whisper: whisperIf(token.hidden) }, plan);

async function alarm(mover: Placed, bystander: Placed, gap: Gap): Promise<void> {
  const { token, actor } = bystander;
  if (!isAlarmed(actor.system, gap) || !areAllies(mover.token, token)) return;
  const pair = `${actor.uuid} ${mover.actor.uuid}`;
  const fight = fightOf(actor, token) ?? fightOf(mover.actor, mover.token);
  // Outside a fight there are no rounds, so it is once for each time that the GM answers.
  if (!fight && waitingCards("allyNear").some((card) => factsOf(card, "allyNear").pair === pair)) return;
  await offer("allyNear", bystander, (ledger) => {
    const places = { token: token.uuid, target: mover.token.uuid, distance: SQUARE_FEET };
    if (fight && isRepeat(ledger, fight.combatant, nameOf("allyNear", places))) return;
    ledger.keep("allyNear", { pair, ...places });
    ledger.state = "waiting";
    ledger.note("allyNear", { subject: subjectOf(actor, token), tone: "mind" });
  });
}

/** Null is bare hands. */
const partingWeapons = (actor: CreatureActor, gap: Gap): (WeaponItem | null)[] =>
  [...itemsOf(actor, "melee"), null].filter((item) =>
    mayStrikeLeaver(actor.system, item?.system.reach ?? UNARMED.reach, gap),
  );

async function offerParting(mover: Placed, bystander: Placed, gap: Gap): Promise<void> {
  const { token, actor } = bystander;
  const fight = fightOf(actor, token);
  const weapons = partingWeapons(actor, gap).map((item) => item?.uuid ?? "");
  if (!isOn("partingAttacks") || !fight || !areEnemies(mover.token, token) || weapons.length === 0) return;
  const round = roundKey(actor, token);
  await offer("parting", bystander, (ledger) => {
    const leaver = subjectOf(mover.actor, mover.token);
    const places = { token: token.uuid, target: mover.token.uuid, distance: gap.before };
    if (isRepeat(ledger, fight.combatant, nameOf("parting", places))) return;
    ledger.keep("parting", { leaver, round, weapons, ...places });
    ledger.state = "waiting";
    ledger.note("partingOffered", { subject: subjectOf(actor, token) });
  });
}

/** For a queued job. */
export async function reactToMove(mover: Placed, bystanders: Placed[], from: Position, to: Position): Promise<void> {
  const ground = new SceneGround(mover.token);
  for (const other of bystanders) {
    const feetAt = (position: Position) => touchFeet(ground, footprint(mover.token, position), footprint(other.token));
    const gap = { before: feetAt(from), after: feetAt(to) };
    await alarm(mover, other, gap);
    await offerParting(mover, other, gap);
  }
}

/** For a queued job. A move that is undone takes with it what it raised, unless that has been answered. */
export async function withdrawOffers(mover: Token, at: Position): Promise<void> {
  for (const kind of ["allyNear", "parting"] as const) {
    for (const card of waitingCards(kind)) {
      const { token, target, distance } = factsOf(card, kind);
      const other = target === mover.uuid && tokenAt(token);
      if (!other) continue;
      const isNear = withinReach(distance, touchFeet(new SceneGround(mover), footprint(mover, at), footprint(other)));
      if (isNear === (kind === "allyNear")) continue;
      await finishBacklog();
      const ledger = new Ledger(card);
      ledger.state = "undone";
      forget(ledger, nameOf(kind, { token, target }));
      await amendCard(card, ledger);
    }
  }
}

function mustWait(card: Card, kind: string): void {
  if (card.system.kind !== kind || card.system.state !== "waiting") throw new Refusal("alreadyAnswered");
}

const requestVerdict = defineAction({
  kind: "allyNear",
  gmOnly: true,
  amends: true,
  payload: v.object({ harm: v.boolean() }),
  async plan({ card, payload, ledger, dice }) {
    mustWait(card, "allyNear");
    const actor = creatureAt(card.system.actor);
    const token = tokenAt(factsOf(card, "allyNear").token);
    if (payload.harm && actor) await act({ ledger, dice, actor, token }, { type: "cranial", amount: ALLY_NEAR_DAMAGE });
    else ledger.note("allyHarmless");
  },
});

export const judgeAllyNear = (card: Card, harm: boolean) => requestVerdict({ harm }, { card });

const requestDecline = defineAction({
  kind: "letGo",
  amends: true,
  payload: Nothing,
  plan({ card, actor, ledger }) {
    mustWait(card, "parting");
    if (card.system.actor !== actor.uuid) throw new Refusal("notOwner");
    ledger.note("partingDeclined");
  },
});

export const declineParting = (card: Card, actor: CreatureActor) => requestDecline({}, { actor, card });

/** The blow falls as the leaver turns to go, so it is measured from where they stood. */
export function strikeParting(card: Card, actor: CreatureActor, weapon: WeaponItem | null) {
  const { token, target, distance } = factsOf(card, "parting");
  return attack(actor, {
    ...aim({ actor, token: tokenAt(token), weapon }),
    target,
    distance,
    typed: false,
    offer: card.id ?? "",
  });
}
