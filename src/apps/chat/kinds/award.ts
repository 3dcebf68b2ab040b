import * as v from "valibot";
import { openAwards } from "../../../actions/campaign/awards.ts";
import { creatureAt } from "../../../data/lookup.ts";
import { t } from "../../../i18n.ts";
import { promptGain } from "../../campaign/awards.ts";
import { defineCard } from "../kinds.ts";

declare global {
  interface TerminalsCards {
    award: { id: string };
  }
}

defineCard("award", {
  facts: v.object({ id: v.string() }),
  view({ id }, { system }, button) {
    const actor = creatureAt(system.actor);
    if (!actor?.isOwner || !openAwards(actor).some((open) => open.id === id)) return {};
    return { buttons: [button("gain", t("Award.choose"), () => promptGain(actor, id), { style: "primary" })] };
  },
});
