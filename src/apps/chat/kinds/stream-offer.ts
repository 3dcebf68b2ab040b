import * as v from "valibot";
import { continueStream, stopStream } from "../../../actions/attack/stream.ts";
import { carried } from "../../../actions/items/carried.ts";
import { isPresentRound } from "../../../actions/turns/turn.ts";
import type { CreatureActor } from "../../../data/guards.ts";
import { creatureAt } from "../../../data/lookup.ts";
import { Refusal, t } from "../../../i18n.ts";
import { promptAttack } from "../../dialogs/attack.ts";
import { defineCard } from "../kinds.ts";

declare global {
  interface TerminalsCards {
    streamOffer: { round: string };
  }
}

function redirect(actor: CreatureActor, { shiftKey, detail }: MouseEvent): Promise<unknown> {
  const { stream } = actor.system;
  if (!stream) throw new Refusal("noStream");
  return promptAttack(actor, carried(actor, stream.weapon, "firearm"), { fast: shiftKey, keyboard: detail === 0 });
}

defineCard("streamOffer", {
  facts: v.object({ round: v.string() }),
  fleeting: () => true,
  view({ round }, { system }, button) {
    const actor = creatureAt(system.actor);
    const stream = actor?.isOwner && actor.system.stream;
    if (!stream || !isPresentRound(round) || stream.firedIn === round) return {};
    return {
      buttons: [
        button("continue", t("Attack.continue"), () => continueStream(actor), { style: "primary" }),
        button("redirect", t("Attack.redirect"), (event) => redirect(actor, event)),
        button("stop", t("Attack.stop"), () => stopStream(actor)),
      ],
    };
  },
});
