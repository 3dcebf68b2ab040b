import { expose, hazardFacts } from "../../actions/abilities.ts";
import { continueStream, stopStream } from "../../actions/attack/stream.ts";
import { carried } from "../../actions/needs.ts";
import { roundKey } from "../../actions/turn.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { creatureAt } from "../../data/lookup.ts";
import type { Card } from "../../data/messages.ts";
import { Refusal, t } from "../../i18n.ts";
import { promptAttack } from "../dialogs/attack.ts";
import type { View } from "./views.ts";

function shooterOn({ system }: Card): CreatureActor {
  const actor = creatureAt(system.actor);
  if (!actor) throw new Refusal("actorGone");
  return actor;
}

export const STREAM_VIEW: View = {
  template: "chat/stream",
  context({ system }) {
    const actor = creatureAt(system.actor);
    const stream = actor?.isOwner && actor.system.stream;
    return { open: stream && roundKey(actor) === system.facts.round && stream.firedIn !== system.facts.round };
  },
  commands: {
    continue: (card) => continueStream(shooterOn(card)),
    stop: (card) => stopStream(shooterOn(card)),
    redirect(card, _button, { shiftKey }) {
      const actor = shooterOn(card);
      if (!actor.system.stream) throw new Refusal("noStream");
      return promptAttack(actor, carried(actor, actor.system.stream.weapon, "firearm"), { fast: shiftKey });
    },
  },
};

export const HAZARD_VIEW: View = {
  template: "chat/hazard",
  context(card) {
    const facts = hazardFacts(card);
    if (!facts) return {};
    const { radius, amount, sense, victims } = facts;
    return {
      summary: t("Card.hazard", { radius, amount, sense: t(`Sense.${sense}`) }),
      deciding: game.user.isGM && card.system.state === "waiting",
      victims,
    };
  },
  commands: {
    expose(card, button) {
      const ticked = button.closest(".card")?.querySelectorAll<HTMLInputElement>("input:checked") ?? [];
      return expose(
        card,
        [...ticked].map(({ value }) => value),
      );
    },
  },
};
