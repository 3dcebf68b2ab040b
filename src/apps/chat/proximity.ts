import { isOpen, partingFacts } from "../../actions/attack/parting.ts";
import { carried } from "../../actions/needs.ts";
import { declineParting, judgeAllyNear, strikeParting } from "../../actions/proximity.ts";
import { creatureAt } from "../../data/lookup.ts";
import { nameFor } from "../../data/naming.ts";
import { t } from "../../i18n.ts";
import { ALLY_NEAR_DAMAGE } from "../../rules/creature/sanity.ts";
import { actorOn, type View } from "./views.ts";

export const ALLY_NEAR_VIEW: View = {
  template: "chat/ally-near",
  context: ({ system }) => ({ deciding: game.user.isGM && system.state === "waiting", amount: ALLY_NEAR_DAMAGE }),
  commands: { harm: (card) => judgeAllyNear(card, true), spare: (card) => judgeAllyNear(card, false) },
};

export const PARTING_VIEW: View = {
  template: "chat/parting",
  expired(card) {
    const actor = creatureAt(card.system.actor);
    return !actor || !isOpen(card, actor);
  },
  context(card) {
    const [actor, { leaver, weapons }] = [creatureAt(card.system.actor), partingFacts(card)];
    const held = actor?.items.filter(({ uuid }) => weapons.includes(uuid)) ?? [];
    const hands = weapons.includes("") ? [{ uuid: "", name: t("Map.unarmed") }] : [];
    return {
      text: t("Map.leaves", { name: nameFor(leaver) }),
      deciding: actor?.isOwner && isOpen(card, actor),
      weapons: [...held.map(({ uuid, name }) => ({ uuid, name })), ...hands],
    };
  },
  commands: {
    strike(card, { dataset: { weapon } }) {
      const actor = actorOn(card);
      return strikeParting(card, actor, weapon ? carried(actor, weapon, "melee") : null);
    },
    decline: (card) => declineParting(card, actorOn(card)),
  },
};
