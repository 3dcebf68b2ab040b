import { askForCheck } from "../../actions/ask.ts";
import { hallucinate } from "../../actions/hallucinate.ts";
import { rest } from "../../actions/rest.ts";
import { faceHorror, loseSanity, psychosisCheck, regainSanity } from "../../actions/sanity.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { Refusal } from "../../i18n.ts";
import { ATTRIBUTES, LIMITS } from "../../rules/basics.ts";
import { AILMENT_LINES } from "../../rules/creature/sanity.ts";
import { fieldOf, readKey, wholeIn } from "../inputs.ts";

type Tool = (actors: CreatureActor[], panel: HTMLElement, button: HTMLElement) => Promise<unknown>;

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
  return (actors, panel) => {
    const amount = wholeIn(fieldOf(panel, "amount"), 1, LIMITS.amount);
    return each(actors, (actor) => act(actor, amount));
  };
}

/** What the panel's buttons do to the ticked characters, by `data-tool`. */
export const TOOLS: Record<string, Tool> = {
  ask(actors, panel) {
    const number = fieldOf(panel, "number");
    const attribute = readKey(fieldOf(panel, "attribute").value, ATTRIBUTES) ?? "perception";
    return askForCheck(actors, attribute, number.value.trim() ? wholeIn(number, -LIMITS.amount, LIMITS.amount) : null);
  },
  lose: byAmount(loseSanity),
  regain: byAmount(regainSanity),
  horror: byAmount(faceHorror),
  sceneHorror: (actors, _panel, { dataset }) => each(actors, (actor) => faceHorror(actor, Number(dataset.cost))),
  async whisper(actors, panel) {
    const words = fieldOf(panel, "words");
    await each(psychotic(actors), (actor) => hallucinate(actor, words.value));
    words.value = "";
  },
  psychosis: (actors) => each(psychotic(actors), psychosisCheck),
  rest: (actors) => each(actors, rest),
  safeNight: (actors) => each(actors, (actor) => rest(actor, { safeNight: true })),
};
