import { isCreature } from "../data/guards.ts";

const PROTOTYPE_NAME = "prototypeToken.name";

/** What a token is called once its actor has a new name. One that was given a name of its own, as a disguise, keeps it. */
function renamed(token: string, from: string, to: string): string | null {
  const number = token.startsWith(from) ? token.slice(from.length) : null;
  return number !== null && /^( \(\d+\))?$/.test(number) ? `${to}${number}` : null;
}

/** A token's name follows its actor's. Whoever renames the actor renames the tokens. */
export function keepTokenNames(): void {
  const former = new Map<string, string>();
  Hooks.on("preUpdateActor", (actor: unknown, changed: object) => {
    if (!isCreature(actor) || !("name" in changed)) return;
    former.set(actor.uuid, actor.name);
    // In the same write: a second one could race with whatever the caller does next to the actor's items.
    if (!actor.token && actor.prototypeToken.name === actor.name && !foundry.utils.hasProperty(changed, PROTOTYPE_NAME))
      foundry.utils.setProperty(changed, PROTOTYPE_NAME, changed.name);
  });
  Hooks.on("updateActor", (actor: unknown) => {
    const from = isCreature(actor) && former.get(actor.uuid);
    if (!from || from === actor.name) return;
    former.delete(actor.uuid);
    for (const token of actor.token ? [actor.token] : actor.getDependentTokens()) {
      const name = token.actor?.name === actor.name && renamed(token.name, from, actor.name);
      if (name && token.isOwner) void token.update({ name: actor.token ? actor.name : name });
    }
  });
}
