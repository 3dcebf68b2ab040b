import { packed } from "../../data/catalogue.ts";
import { Refusal, t } from "../../i18n.ts";

// Where the welcome card's buttons lead.

const running = new Map<string, Promise<void>>();

/** A second click during an import joins the first. */
function once(key: string, run: () => Promise<void>): Promise<void> {
  const started = running.get(key) ?? run().finally(() => running.delete(key));
  running.set(key, started);
  return started;
}

export async function openRules(): Promise<void> {
  const [rules] = await packed("rules");
  if (!(rules instanceof JournalEntry)) throw new Refusal("notInPacks", { name: t("Welcome.rules") });
  await rules.sheet?.render(true);
}

/** Imports the starter adventure unless its scene is already here, activates that scene, and opens the guide. */
export const openAdventure = (): Promise<void> =>
  once("adventure", async () => {
    const [adventure] = await packed("adventures");
    if (!(adventure instanceof Adventure)) throw new Refusal("notInPacks", { name: t("Welcome.adventure") });
    const source = adventure.toObject();
    const scene = () => game.scenes.get(source.scenes[0]?._id ?? "");
    if (!scene()) await adventure.import();
    if (!scene()) return;
    if (!scene()?.active) await scene()?.activate();
    await game.journal.get(source.journal[0]?._id ?? "")?.sheet?.render(true);
  });

/** Opens an actor of a game's type: this user's own, or one that they share, or else one fresh from the packs. */
export const openGame = (type: string): Promise<void> =>
  once(type, async () => {
    const { user } = game;
    const seen = game.actors.filter((actor) => actor.type === type && actor.testUserPermission(user, "OBSERVER"));
    const isTheirs = (actor: Actor.Implementation, { id }: { id: string }) =>
      actor.ownership[id] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
    const shared = seen.filter((actor) => !game.users.players.some((player) => isTheirs(actor, player)));
    const actor = seen.find((one) => isTheirs(one, user)) ?? shared[0] ?? seen[0] ?? (await importGame(type));
    await actor?.sheet?.render(true);
  });

async function importGame(type: string): Promise<Actor.Implementation | undefined> {
  const name = t(`Welcome.${type}`);
  if (!game.user.can("ACTOR_CREATE")) throw new Refusal("askGmFor", { name });
  const original = (await packed("games")).find((actor) => actor instanceof Actor && actor.type === type);
  if (!(original instanceof Actor)) throw new Refusal("notInPacks", { name });
  // Its ownership is kept, since that is what lets the players in.
  return Actor.create(game.actors.fromCompendium(original, { clearFolder: true, clearOwnership: false }));
}

export async function startTour(): Promise<void> {
  const tour = game.tours.get("terminals.welcome");
  await tour?.reset();
  await tour?.start();
}
