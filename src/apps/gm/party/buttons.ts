import { askForCheck } from "../../../actions/checks/ask.ts";
import { askToFaceHorror } from "../../../actions/checks/horror.ts";
import { hallucinate } from "../../../actions/creature/hallucinate.ts";
import { rest } from "../../../actions/creature/harm.ts";
import { faceHorror, loseSanity, psychosisCheck, regainSanity } from "../../../actions/creature/sanity.ts";
import type { CreatureActor } from "../../../data/guards.ts";
import { Refusal } from "../../../i18n.ts";
import { ATTRIBUTES } from "../../../rules/basics.ts";
import { AILMENT_LINES } from "../../../rules/creature/sanity.ts";
import { promptAward } from "../../campaign/awards.ts";
import type { Answers } from "../../window/answers.ts";
import { promptPhantom } from "./phantoms.ts";

type Tool = (actors: CreatureActor[], answers: Answers, button: HTMLButtonElement) => Promise<unknown>;

/** In turn, so that the cards come in the order of the list. */
async function each(actors: CreatureActor[], act: (actor: CreatureActor) => Promise<unknown>): Promise<void> {
  for (const actor of actors) await act(actor);
}

function psychotic(actors: CreatureActor[]): CreatureActor[] {
  const found = actors.filter(({ system }) => system.ailments.includes("psychosis"));
  if (found.length === 0) throw new Refusal("nonePsychotic", { line: AILMENT_LINES.psychosis });
  return found;
}

function byAmount(act: (actor: CreatureActor, amount: number) => Promise<unknown>): Tool {
  return (actors, answers) => {
    const amount = answers.number("amount") ?? 0;
    return each(actors, (actor) => act(actor, amount));
  };
}

function horror(chosen: CreatureActor[], { ticked }: Answers, cost: number): Promise<unknown> {
  const actors = chosen.filter(({ system }) => !system.isDead);
  if (actors.length === 0) throw new Refusal("deadActs");
  return ticked("playersRoll") ? askToFaceHorror(actors, cost) : each(actors, (actor) => faceHorror(actor, cost));
}

/** What the panel's buttons do to the ticked characters, by `data-tool`. */
export const TOOLS: Record<string, Tool> = {
  ask: (actors, { choice, number }) =>
    askForCheck(actors, choice("attribute", ATTRIBUTES) ?? "perception", number("number")),
  lose: byAmount(loseSanity),
  regain: byAmount(regainSanity),
  horror: (actors, answers) => horror(actors, answers, answers.number("amount") ?? 0),
  sceneHorror: (actors, answers, { dataset }) => horror(actors, answers, Number(dataset.cost)),
  async whisper(actors, { text }, { form }) {
    await each(psychotic(actors), (actor) => hallucinate(actor, text("words")));
    const words = form?.querySelector<HTMLInputElement>("[name=words]");
    if (words) words.value = "";
  },
  psychosis: (actors) => each(psychotic(actors), psychosisCheck),
  phantom: (actors) => promptPhantom(psychotic(actors)),
  award: promptAward,
  rest: (actors) => each(actors, rest),
  safeNight: (actors) => each(actors, (actor) => rest(actor, { safeNight: true })),
};
