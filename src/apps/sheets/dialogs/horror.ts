import { askToFaceHorror } from "../../../actions/checks/horror.ts";
import { faceHorror } from "../../../actions/creature/sanity.ts";
import type { CreatureActor } from "../../../data/guards.ts";
import { tokenOf } from "../../../data/lookup.ts";
import { Refusal, t } from "../../../i18n.ts";
import { ask } from "../../dialogs/ask.ts";
import { partyMembers } from "../../gm/party/members.ts";
import { flagField } from "../../window/fields.ts";

/** Asks who sees a creature, and has each of them resist its Sanity cost. Those on this scene begin ticked. */
export async function revealHorror(horror: CreatureActor): Promise<void> {
  const cost = horror.system.sanityCost;
  const party = partyMembers().filter(({ uuid, system }) => uuid !== horror.uuid && !system.dead);
  if (party.length === 0) throw new Refusal("nobodyToSee");
  const present = party.filter((actor) => tokenOf(actor));
  const answer = await ask({
    title: t("Sheet.whoSees", { name: horror.name }),
    hint: t("Sheet.horrorHint", { cost }),
    fields: party.map((actor) =>
      flagField({ name: actor.uuid, label: actor.name, value: present.length === 0 || present.includes(actor) }),
    ),
    buttons: ["Check.roll", "Horror.ask"],
    check({ ticked }) {
      if (!party.some(({ uuid }) => ticked(uuid))) throw new Refusal("nobodyChosen");
    },
  });
  const seeing = party.filter(({ uuid }) => answer?.ticked(uuid));
  if (answer?.action === "Horror.ask") await askToFaceHorror(seeing, cost);
  else for (const actor of seeing) await faceHorror(actor, cost);
}
