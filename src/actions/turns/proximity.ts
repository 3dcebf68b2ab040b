import * as v from "valibot";
import { factsOf } from "../../data/cards.ts";
import { itemsOf, type CreatureActor, type WeaponItem } from "../../data/guards.ts";
import { creatureAt, faceOf, tokenAt, whisperIf } from "../../data/lookup.ts";
import type { Card } from "../../data/messages.ts";
import { subjectOf } from "../../data/subject.ts";
import { Refusal } from "../../i18n.ts";
import { SQUARE_FEET } from "../../rules/basics.ts";
import { touchFeet } from "../../rules/combat/ground.ts";
import { UNARMED, withinReach } from "../../rules/combat/weapon.ts";
import { ALLY_NEAR_DAMAGE } from "../../rules/creature/sanity.ts";
import { isOn } from "../../settings.ts";
import { defineAction } from "../../writer/actions.ts";
import { issue } from "../../writer/cards.ts";
import { waitingCards } from "../../writer/waiting.ts";
import { aim } from "../attack/aim.ts";
import { attack } from "../attack/attack.ts";
import { act } from "../play.ts";
import { Nothing } from "../schemas.ts";
import type { Placed } from "../space/areas.ts";
import { footprint, type Position } from "../space/measure.ts";
import { SceneGround } from "../space/scene.ts";
import { areAllies, areEnemies } from "../space/sides.ts";
import { roundKey } from "./turn.ts";

// What follows when one creature moves up to, or away from, another.

/** The feet between a mover and a bystander, before and after. A wall between them makes it endless. */
type Gap = { before: number; after: number };

async function alarm(mover: Placed, { token, actor }: Placed, { before, after }: Gap): Promise<void> {
  const arrived = withinReach(SQUARE_FEET, after) && !withinReach(SQUARE_FEET, before);
  if (!arrived || !actor.system.ailments.includes("insanity") || !areAllies(mover.token, token)) return;
  const pair = `${actor.uuid} ${mover.actor.uuid}`;
  // Outside a fight there are no rounds, so it is once for each time that the GM answers.
  const round = roundKey(actor, token) || roundKey(mover.actor, mover.token);
  if (!round && waitingCards("allyNear").some(({ system }) => factsOf({ system }, "allyNear").pair === pair)) return;
  const key = `near ${pair} ${round || foundry.utils.randomID()}`;
  await issue(key, { kind: "allyNear", actor, whisper: whisperIf(token.hidden) }, (ledger) => {
    ledger.keep("allyNear", { pair });
    ledger.state = "waiting";
    ledger.note("allyNear", { subject: subjectOf(actor, token), tone: "mind" });
  });
}

/** The weapons whose reach was left. Null is bare hands. */
function partingWeapons(actor: CreatureActor, { before, after }: Gap): (WeaponItem | null)[] {
  return [...itemsOf(actor, "melee"), null].filter((item) => {
    const reach = item?.system.reach ?? UNARMED.reach;
    return withinReach(reach, before) && !withinReach(reach, after);
  });
}

async function offerParting(mover: Placed, { token, actor }: Placed, gap: Gap): Promise<void> {
  const round = roundKey(actor, token);
  const ready = round && !actor.system.unaware && !actor.system.stream && areEnemies(mover.token, token);
  const weapons = partingWeapons(actor, gap).map((item) => item?.uuid ?? "");
  if (!isOn("partingAttacks") || !ready || weapons.length === 0) return;
  const key = `parting ${actor.uuid} ${mover.actor.uuid} ${round}`;
  await issue(key, { kind: "parting", actor, whisper: whisperIf(token.hidden) }, (ledger) => {
    const leaver = subjectOf(mover.actor, mover.token);
    const places = { token: token.uuid, target: mover.token.uuid, distance: gap.before };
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
    if (payload.harm && actor)
      await act({ ledger, dice, actor, token: faceOf(actor) }, { type: "cranial", amount: ALLY_NEAR_DAMAGE });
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
