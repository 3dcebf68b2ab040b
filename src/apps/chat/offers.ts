import { expose } from "../../actions/abilities.ts";
import { continueStream, stopStream } from "../../actions/attack/stream.ts";
import { hazardFacts } from "../../actions/hazard-facts.ts";
import { carried } from "../../actions/needs.ts";
import { roundKey } from "../../actions/turn.ts";
import { creatureAt } from "../../data/lookup.ts";
import { Refusal, t } from "../../i18n.ts";
import { promptAttack } from "../dialogs/attack.ts";
import { actorOn, type View } from "./views.ts";

export const STREAM_VIEW: View = {
  template: "chat/stream",
  context({ system }) {
    const actor = creatureAt(system.actor);
    const stream = actor?.isOwner && actor.system.stream;
    return { open: stream && roundKey(actor) === system.facts.round && stream.firedIn !== system.facts.round };
  },
  commands: {
    continue: (card) => continueStream(actorOn(card)),
    stop: (card) => stopStream(actorOn(card)),
    redirect(card, _button, { shiftKey, detail }) {
      const actor = actorOn(card);
      if (!actor.system.stream) throw new Refusal("noStream");
      return promptAttack(actor, carried(actor, actor.system.stream.weapon, "firearm"), {
        fast: shiftKey,
        keyboard: detail === 0,
      });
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
    async expose(card, button) {
      const ticked = button.closest(".card")?.querySelectorAll<HTMLInputElement>("input:checked") ?? [];
      return expose(
        card,
        [...ticked].map(({ value }) => value),
      );
    },
  },
};
