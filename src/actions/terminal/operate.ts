// What an operator asks of the writer, which checks their access for itself.
import * as v from "valibot";
import type { CreatureActor } from "../../data/guards.ts";
import { documentAt } from "../../data/lookup.ts";
import { subjectOf } from "../../data/subject.ts";
import { isTerminal, type TerminalPage } from "../../data/terminal.ts";
import { operatorOf } from "../../data/visits.ts";
import { Refusal } from "../../i18n.ts";
import { rollModifiers, type RollChoices } from "../../rules/dice/check.ts";
import { rollPool } from "../../rules/dice/rolling.ts";
import { BREAK_IN, breakInOutcome, breakInRoll, mustBeRunnable } from "../../rules/terminal/clearance.ts";
import { defineAction, type Job } from "../../writer/actions.ts";
import { act, play } from "../play.ts";
import { Choices } from "../schemas.ts";
import { creaturesOn } from "../space/areas.ts";
import { mustBeNear, powerAt, throwSwitch } from "./wiring.ts";

function terminalOf({ payload, author, token }: Job<{ page: string }>): TerminalPage {
  const page = documentAt(payload.page);
  if (!isTerminal(page) || !page.testUserPermission(author, "OBSERVER")) throw new Refusal("terminalGone");
  mustBeNear(page, token);
  return page;
}

type Command = TerminalPage["system"]["commands"][number];

/** The fight is staged on the scene where the power is released, which need not be the operator's. */
async function setOff(job: Job<unknown>, command: Command): Promise<boolean> {
  const { scene: sceneId, x, y } = command.spot;
  const scene = game.scenes.get(sceneId);
  const present = creaturesOn(scene?.tokens ?? []);
  const anchor = present.find(({ token }) => token === job.token) ?? present[0];
  const power = await powerAt(command.power);
  const point = anchor ? { x, y, elevation: anchor.token.elevation } : null;
  await play(job, (stage) => {
    if (anchor) stage.enter(anchor.actor, anchor.token);
    return { type: "operate", who: stage.enter(job.actor, job.token), power: sceneId && !point ? null : power, point };
  });
  return !command.power || Boolean(power && (scene || !sceneId));
}

const requestCommand = defineAction({
  kind: "terminalCommand",
  payload: v.object({ page: v.string(), id: v.string() }),
  async plan(job) {
    const [{ actor, token, ledger, payload }, page] = [job, terminalOf(job)];
    const command = mustBeRunnable(page.system, operatorOf(actor, page), payload.id);
    const values = { command: command.name, terminal: page.name };
    ledger.note("ranCommand", { subject: subjectOf(actor, token), values });
    if (command.once) ledger.set(page, { [`system.spent.${command.id}`]: true });
    // Doors first, so that one command can seal a room and then fill it with gas.
    const worked = [...command.switches.map((one) => throwSwitch(ledger, one)), await setOff(job, command)];
    if (worked.includes(false)) ledger.note("deadWire", { tone: "warn" });
  },
});

export function runCommand(page: TerminalPage, actor: CreatureActor, id: string) {
  mustBeRunnable(page.system, operatorOf(actor, page), id);
  return requestCommand({ page: page.uuid, id }, { actor });
}

const requestBreakIn = defineAction({
  kind: "breakIn",
  payload: v.object({ page: v.string(), choices: v.nullable(Choices) }),
  async plan(job) {
    const [{ actor, token, ledger, payload }, page] = [job, terminalOf(job)];
    const { targetNumber, choices } = breakInRoll(page.system, operatorOf(actor, page), payload.choices);
    const { events } = await act(job, { type: "breakIn", choices });
    const total = events.find((event) => event.type === "checked")?.roll.total ?? 0;
    const outcome = breakInOutcome(total, targetNumber, payload.choices === null);
    ledger.set(page, { [`system.attempts.${actor.id}`]: { outcome, choices } });
    if (outcome === "caught") ledger.set(page, { "system.locked": true });
    ledger.note(`breakIn.${outcome}`, {
      subject: subjectOf(actor, token),
      values: { terminal: page.name, targetNumber },
      ...(outcome === "caught" && { tone: "harm" }),
    });
  },
});

/** With no choices, it pushes a failure. */
export function breakIn(page: TerminalPage, actor: CreatureActor, first: RollChoices | null) {
  const { choices } = breakInRoll(page.system, operatorOf(actor, page), first);
  const roll = rollPool(rollModifiers(actor.system.roller, BREAK_IN, choices), "breakIn");
  return requestBreakIn({ page: page.uuid, choices: first }, { actor, roll });
}
