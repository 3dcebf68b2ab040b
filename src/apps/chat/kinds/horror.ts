import * as v from "valibot";
import { isAnswered } from "../../../actions/attack/threats.ts";
import { answerHorror } from "../../../actions/checks/horror.ts";
import { Whole } from "../../../actions/schemas.ts";
import { creatureAt } from "../../../data/lookup.ts";
import { nameFor } from "../../../data/naming.ts";
import { Subject } from "../../../data/subject.ts";
import { t } from "../../../i18n.ts";
import { houseNumbers } from "../../../settings.ts";
import { offered } from "../buttons.ts";
import { defineCard } from "../kinds.ts";

const AskedHorror = v.object({ cost: Whole, waiting: v.array(Subject) });

declare global {
  interface TerminalsCards {
    askHorror: v.InferOutput<typeof AskedHorror>;
  }
}

defineCard("askHorror", {
  facts: AskedHorror,
  waits: ({ waiting }) => waiting.length > 0,
  template: "chat/ask",
  view({ cost, waiting }, card, button) {
    const open = card.system.outcome === "waiting" ? waiting : [];
    const mayRoll = (uuid: string) => {
      const actor = creatureAt(uuid);
      return actor?.isOwner && !actor.system.isDead && !isAnswered(card, uuid, ["answerHorror"]) ? actor : null;
    };
    const rows = open.map((subject) => {
      const [actor, name] = [mayRoll(subject.uuid), nameFor(subject)];
      const look = { style: "primary", spoken: t("Ask.rollFor", { name }) } as const;
      const buttons = offered(actor && button("roll", t("Ask.roll"), () => answerHorror(card, actor), look));
      return { name, key: "waiting", outcome: t(creatureAt(subject.uuid) ? "Ask.waiting" : "Ask.gone"), buttons };
    });
    const rollRest = async () => {
      for (const actor of open.flatMap(({ uuid }) => mayRoll(uuid) ?? [])) await answerHorror(card, actor);
    };
    return {
      rows,
      asked: t("Horror.asked", { number: houseNumbers().horrorNumber, cost }),
      why: t("Why.horror"),
      buttons: offered(game.user.isGM && open.length > 1 && button("rollRest", t("Ask.rollRest"), rollRest)),
    };
  },
});
