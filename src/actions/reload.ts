import * as v from "valibot";
import { sparesFor, type CreatureActor } from "../data/guards.ts";
import { Refusal } from "../i18n.ts";
import { reload as reloadFrom, reloadProblem } from "../rules/creature/ammunition.ts";
import { defineAction } from "../writer/actions.ts";
import { endStream } from "./harm.ts";
import { about, carried, mustBeUp, ownerOf } from "./needs.ts";
import { spendAction } from "./turn.ts";

function reloadable(actor: CreatureActor, uuid: string) {
  mustBeUp(actor);
  const firearm = carried(actor, uuid, "firearm");
  const spares = sparesFor(firearm);
  const problem = reloadProblem(
    firearm.system.loaded,
    spares.map(({ system }) => system),
  );
  if (problem) throw new Refusal(problem, { item: firearm.name });
  return firearm;
}

const requestReload = defineAction({
  kind: "reload",
  payload: v.object({ weapon: v.string() }),
  plan({ actor, payload, ledger }) {
    const firearm = reloadable(actor, payload.weapon);
    const loaded = ledger.gauge(firearm, "loaded");
    ledger.strict = true;
    reloadFrom(loaded, ledger.spares(firearm));
    ledger.strict = false;
    ledger.note("reloaded", { subject: about(actor), values: { item: firearm.name } });
    ledger.note("loaded", { subject: about(actor), values: { ...loaded }, secret: true });
    if (actor.system.stream?.weapon === firearm.uuid) endStream({ ledger, actor }, "reloaded");
    spendAction(ledger, actor);
  },
});

export async function reload(weapon: Item.Implementation) {
  const actor = ownerOf(weapon);
  reloadable(actor, weapon.uuid);
  return requestReload({ weapon: weapon.uuid }, { actor });
}
