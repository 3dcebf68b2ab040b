import { ADVENTURE_CONTENT, WORLD_COLLECTIONS } from "../common/hierarchy.ts";
import { asData, asList, asText, deepClone, randomID, type Data } from "../common/objects.ts";
import { SEATS } from "../common/protocol.ts";
import type { Pack } from "./package.ts";
import type { Write } from "./store.ts";

const OWNER = 3;

/** Terror Town is a game for one, and a player may not create an actor. */
function ownCopy(survivor: Data, player: Data): Data {
  const name = `${asText(survivor.name)} (${asText(player.name)})`;
  return { ...deepClone(survivor), _id: randomID(), name, ownership: { default: 0, [asText(player._id)]: OWNER } };
}

/** The seats, and the first Adventure in the packs with its first two characters handed to the players. */
export function newWorld(packs: Pack[]): Write[] {
  const adventure = deepClone(packs.find(({ metadata }) => metadata.type === "Adventure")?.documents[0] ?? {});
  const users: Data[] = deepClone(Object.values(SEATS));
  const characters = asList(adventure.actors).filter((actor) => actor.type === "character");
  const players = users.filter((user) => user.role === SEATS.player1.role);
  for (const player of players) {
    const character = characters.shift();
    if (!character) break;
    player.character = character._id;
    character.ownership = { default: 0, ...asData(character.ownership), [asText(player._id)]: OWNER };
  }
  adventure.actors = asList(adventure.actors).flatMap((actor) =>
    actor.type === "survivor" ? [actor, ...players.map((player) => ownCopy(actor, player))] : [actor],
  );
  if (adventure._id) for (const user of users) user.flags = { core: { newcomer: true } };
  const scenes = asList(adventure.scenes);
  const opening = scenes.find((scene) => scene.active) ?? scenes[0];
  for (const scene of scenes) scene.active = scene === opening;

  const put = (name: string) => (source: Data) => ({ name, id: asText(source._id), source });
  const content = ADVENTURE_CONTENT.flatMap((name) => asList(adventure[WORLD_COLLECTIONS[name]]).map(put(name)));
  return [...users.map(put("User")), ...content];
}
