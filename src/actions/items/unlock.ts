import * as v from "valibot";
import { CARRIED, isContainer, itemsOf, type Container, type CreatureActor } from "../../data/guards.ts";
import { documentAt } from "../../data/lookup.ts";
import { subjectOf } from "../../data/subject.ts";
import { Refusal } from "../../i18n.ts";
import { wayIn, type Credentials } from "../../rules/campaign/locks.ts";
import { NO_CHOICES, rollModifiers } from "../../rules/dice/check.ts";
import { rollPool } from "../../rules/dice/rolling.ts";
import { highestOf } from "../../rules/terminal/clearance.ts";
import { defineAction } from "../../writer/actions.ts";
import { act } from "../play.ts";
import { Choices } from "../schemas.ts";
import { obstacleTo } from "./searching.ts";

const credentialsOf = (actor: CreatureActor): Credentials => ({
  uuid: actor.uuid,
  items: itemsOf(actor, ...CARRIED).map(({ system }) => system.key),
  access: highestOf([actor.system.access ?? "none", ...itemsOf(actor, "gear").map(({ system }) => system.access)]),
});

export const wayInto = ({ system }: Container, actor: CreatureActor) => wayIn(system.lock, credentialsOf(actor));

const requestUnlocking = defineAction({
  kind: "unlock",
  payload: v.object({ container: v.string(), choices: Choices }),
  async plan(job) {
    const { actor, token, author, ledger, payload } = job;
    const container = documentAt(payload.container);
    if (!isContainer(container)) throw new Refusal("targetGone");
    const obstacle = obstacleTo({ actor, token, user: author }, container);
    if (obstacle) throw new Refusal(obstacle);
    const [{ lock, locked }, { name }] = [container.system, subjectOf(container)];
    if (!locked) throw new Refusal("notLocked", { name });
    const unlocking = { name, lock, credentials: credentialsOf(actor), choices: payload.choices };
    const { events } = await act(job, { type: "unlock", ...unlocking });
    const opened = events.some((event) => event.type === "lockTried" && event.opened);
    ledger.set(container, opened ? { "system.locked": false } : { "system.lock.failed": [...lock.failed, actor.uuid] });
  },
});

export function unlock(actor: CreatureActor, container: Container, choices = NO_CHOICES) {
  const { attribute } = container.system.lock;
  const forces = wayInto(container, actor) === "force";
  const roll = forces ? rollPool(rollModifiers(actor.system.roller, { attribute }, choices), "lock") : undefined;
  return requestUnlocking({ container: container.uuid, choices }, { actor, roll });
}
