import { steady } from "../../actions/campaign/dying.ts";
import { askForSuccessor, successorId, successorOf } from "../../actions/campaign/successor.ts";
import { passRound } from "../../actions/creature/conditions.ts";
import { fightOf } from "../../actions/turns/turn.ts";
import { isCreature, type CreatureActor } from "../../data/guards.ts";
import { actingCreatures, allCreatures, creatureAt, ownToken, tokenOf } from "../../data/lookup.ts";
import type { Entry } from "../../data/messages.ts";
import { nameFor } from "../../data/naming.ts";
import { subjectOf } from "../../data/subject.ts";
import { Refusal, t } from "../../i18n.ts";
import { isOn } from "../../settings.ts";
import { attempt } from "../attempt.ts";
import { build } from "../builder/open.ts";
import { offered, type AddButton, type Button } from "../chat/buttons.ts";
import { pick } from "../dialogs/pick.ts";
import { openSheet } from "../window/helpers.ts";

/** The dying on a creature's scene, or everywhere if it is on none. */
export function patientsFor(actor: CreatureActor): CreatureActor[] {
  const scene = ownToken(actor)?.parent;
  if (actor.system.down) return [];
  return allCreatures().filter((other) => other.system.dying && (!scene || tokenOf(other, scene)?.hidden === false));
}

export async function promptSteadying(actor: CreatureActor): Promise<unknown> {
  const patients = patientsFor(actor);
  const choices = patients.map((one) => ({ value: one.uuid, name: nameFor(subjectOf(one)), img: one.img }));
  if (patients.length === 0) throw new Refusal("notDying");
  const chosen = patients.length > 1 ? await pick(t("Dying.steady"), t("Dying.whom"), choices) : choices[0]?.value;
  const patient = creatureAt(chosen ?? "");
  return patient && steady(actor, patient);
}

function steadyWithOwn(patient: CreatureActor): Promise<unknown> {
  const helper = actingCreatures().find((actor) => actor.uuid !== patient.uuid);
  if (!helper) throw new Refusal("noHelper");
  return steady(helper, patient);
}

/** Calls back with each character who may have begun or stopped dying. */
export function watchDying(changed: (character: CreatureActor) => void): void {
  Hooks.on("updateActor", (actor: unknown, update: object) => {
    const paths = ["body", "addedParts", "dead", "steadied"].map((name) => `system.${name}`);
    const matters = isOn("dying") && paths.some((path) => foundry.utils.hasProperty(update, path));
    if (matters && isCreature(actor) && actor.type === "character") changed(actor);
  });
}

/** The ids of the characters that this browser has asked for, and will open the builder on. */
const awaited = new Set<string>();

export function buildSuccessor(dead: CreatureActor): Promise<unknown> {
  const made = successorOf(dead);
  if (made) return made.system.role ? openSheet(made) : build(made);
  awaited.add(successorId(dead));
  return askForSuccessor(dead);
}

export function watchForSuccessors(): void {
  Hooks.on("createActor", (actor: unknown) => {
    if (isCreature(actor) && awaited.delete(actor.id ?? "")) void attempt(() => build(actor));
  });
}

/** What a card offers under a line that tells of dying or of death. */
export function mortalButtons(entry: Entry & { type: "dying" | "killed" }, button: AddButton): Button[] {
  const actor = creatureAt(entry.subject.uuid);
  if (!actor) return [];
  const { isGM } = game.user;
  if (entry.type === "killed")
    return offered(
      actor.isOwner && actor.type === "character" && button("next", t("Dying.next"), () => buildSuccessor(actor)),
    );
  const mayHelp = isGM || actingCreatures().some(({ uuid }) => uuid !== actor.uuid);
  return offered(
    actor.system.dying && mayHelp && button("steady", t("Dying.steady"), () => steadyWithOwn(actor)),
    actor.system.dying && isGM && !fightOf(actor) && button("passRound", t("Dying.passRound"), () => passRound(actor)),
  );
}
