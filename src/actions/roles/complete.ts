import { itemsOf, type CreatureActor } from "../../data/guards.ts";
import { allCreatures, placedTokens } from "../../data/lookup.ts";
import type { Scores } from "../../rules/creature/build.ts";
import { oneAtATime } from "../../one-at-a-time.ts";

export type Person = { name: string; img: string; scores: Scores };

/** The part of a build that follows the making of its items. Each step is safe to repeat. */
export type Unfinished = { user: string; remove: string[]; person: Person | null };

/** A portrait that was left alone leaves the token's own art alone. */
async function become(actor: CreatureActor, { name, img, scores }: Person): Promise<void> {
  const look = { name, ...(img !== actor.img && { texture: { src: img } }) };
  const tokens = placedTokens(actor, { linked: true });
  await Promise.all(tokens.map((token) => token.update(look)));
  await actor.update({ name, img, system: { attributes: scores }, ...(!actor.isToken && { prototypeToken: look }) });
}

async function complete(actor: CreatureActor): Promise<void> {
  for (const role of itemsOf(actor, "role")) {
    const unfinished = role.getFlag("terminals", "unfinished");
    if (!unfinished || !actor.items.has(role.id ?? "")) continue;
    const outgoing = unfinished.remove.filter((id) => actor.items.has(id));
    await actor.deleteEmbeddedDocuments("Item", outgoing);
    if (unfinished.person) await become(actor, unfinished.person);
    await role.setFlag("terminals", "unfinished", null);
  }
}

export const completeBuild = (actor: CreatureActor): Promise<void> => oneAtATime(actor, () => complete(actor));

/** A character from another world was begun by no one who is here. */
function isMineToFinish(role: Item.Implementation): boolean {
  const user = role.getFlag("terminals", "unfinished")?.user;
  return user !== undefined && (game.users.has(user) ? user === game.user.id : game.user.isActiveGM);
}

/** A build that a reload cut short is completed by the user who began it. */
export function resumeBuilds(): void {
  Hooks.once("ready", () => {
    for (const actor of allCreatures().filter(({ isOwner }) => isOwner))
      if (itemsOf(actor, "role").some(isMineToFinish)) void completeBuild(actor);
  });
}
