import * as v from "valibot";
import { isOpen } from "../../../actions/attack/parting.ts";
import { declineParting, judgeAllyNear, strikeParting } from "../../../actions/turns/proximity.ts";
import { itemsOf } from "../../../data/guards.ts";
import { creatureAt } from "../../../data/lookup.ts";
import { nameFor } from "../../../data/naming.ts";
import { Subject } from "../../../data/subject.ts";
import { t } from "../../../i18n.ts";
import { SQUARE_FEET } from "../../../rules/basics.ts";
import { ALLY_NEAR_DAMAGE } from "../../../rules/creature/sanity.ts";
import { defineCard } from "../kinds.ts";

const Parting = v.object({
  leaver: Subject,
  /** The token that may strike, and the one that left. */
  token: v.string(),
  target: v.string(),
  /** Between them, before the move. */
  distance: v.number(),
  /** The UUIDs of the weapons whose reach was left, with `""` for bare hands. */
  weapons: v.array(v.string()),
  round: v.string(),
});

/** `token` is the insane one's, and `target` the ally's. A card of format 1 has only the `pair` of actors. */
const AllyNear = v.object({
  pair: v.string(),
  token: v.optional(v.string(), ""),
  target: v.optional(v.string(), ""),
  distance: v.optional(v.number(), SQUARE_FEET),
});

declare global {
  interface TerminalsCards {
    allyNear: v.InferOutput<typeof AllyNear>;
    parting: v.InferOutput<typeof Parting>;
  }
}

defineCard("allyNear", {
  facts: AllyNear,
  view(_facts, card, button) {
    if (!game.user.isGM || card.system.outcome !== "waiting") return {};
    const harm = t("Map.harm", { amount: ALLY_NEAR_DAMAGE });
    return {
      buttons: [
        button("harm", harm, () => judgeAllyNear(card, true), { style: "primary" }),
        button("spare", t("Map.harmless"), () => judgeAllyNear(card, false)),
      ],
    };
  },
});

defineCard("parting", {
  facts: Parting,
  fleeting: () => true,
  expired(card) {
    const actor = creatureAt(card.system.actor);
    return !actor || !isOpen(card, actor);
  },
  view({ leaver, weapons }, card, button) {
    const [actor, text] = [creatureAt(card.system.actor), t("Map.leaves", { name: nameFor(leaver) })];
    if (!actor?.isOwner || !isOpen(card, actor)) return { text };
    const held = [...itemsOf(actor, "melee"), null].filter((weapon) => weapons.includes(weapon?.uuid ?? ""));
    const strikes = held.map((weapon) =>
      button("strike", weapon?.name ?? t("Map.unarmed"), () => strikeParting(card, actor, weapon), {
        style: "primary",
      }),
    );
    return { text, buttons: [...strikes, button("decline", t("Map.letGo"), () => declineParting(card, actor))] };
  },
});
