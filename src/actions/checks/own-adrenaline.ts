import type { CreatureActor } from "../../data/guards.ts";
import { Refusal } from "../../i18n.ts";

const stored = (actor: CreatureActor): number => actor.system.toObject().adrenaline.value;

/** Stores a value, and gives the one that it really replaced: every tab hears all writes, in the server's order. */
async function swap(actor: CreatureActor, value: number): Promise<number> {
  const mark = foundry.utils.randomID();
  let [replaced, landed] = [stored(actor), false];
  const listen = (_updated: unknown, _changed: object, options: object) => {
    landed ||= foundry.utils.getProperty(options, "terminals.swap") === mark;
    if (!landed) replaced = stored(actor);
  };
  const options: object = { diff: false, terminals: { swap: mark } };
  Hooks.on("updateActor", listen);
  try {
    if (!(await actor.update({ system: { adrenaline: { value } } }, options))) throw new Refusal("cancelled");
  } finally {
    Hooks.off("updateActor", listen);
  }
  return replaced;
}

/**
 * Spends without the writer; a negative amount gives back. Foundry has no conditional write, so a tab that finds it
 * overwrote another's spending pays the difference, or returns what it took and refuses.
 */
export async function spendOwnAdrenaline(actor: CreatureActor, amount: number): Promise<void> {
  for (let owed = amount; owed !== 0;) {
    const value = stored(actor) - owed;
    if (value < 0) {
      await spendOwnAdrenaline(actor, owed - amount);
      throw new Refusal("noAdrenaline", { amount, left: stored(actor) });
    }
    owed -= (await swap(actor, value)) - value;
  }
}
