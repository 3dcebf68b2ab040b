import { caughtUp, fixDice, setTheme, userId } from "../../test/support/index.js";

/** By role: the compendium, the actor's name there, and its square on the starter adventure's map. */
const CAST = {
  agent: ["characters", "Agent Okafor", 6, 5],
  archivist: ["characters", "Archivist Lindqvist", 5, 7],
  scientist: ["characters", "Dr. Rao", 4, 4],
  drowned: ["enemies", "Drowned worker", 10, 5],
  second: ["enemies", "Drowned worker", 10, 6],
  crawler: ["enemies", "Duct crawler", 8, 2],
  donor: ["enemies", "The Donor", 13, 5],
};

/** Runs in the GM's page. Empties the world but for the map, whose lights are put out, and casts it afresh. */
async function recast([cast, player]) {
  const { scene } = canvas;
  const ids = (documents) => documents.map(({ id }) => id);
  for (const combat of game.combats.contents) await combat.delete();
  for (const type of ["Token", "Note", "AmbientLight"])
    await scene.deleteEmbeddedDocuments(type, ids(scene.getEmbeddedCollection(type)));
  await Actor.deleteDocuments(ids(game.actors));
  for (const user of game.users) await user.setFlag("core", "newcomer", false);
  for (const door of scene.walls.filter((wall) => wall.door)) await door.update({ ds: 1 });
  const { size } = scene.grid;
  const lamp = (column, row, dim, color) => ({ x: column * size, y: row * size, config: { dim, color, alpha: 0.3 } });
  await scene.createEmbeddedDocuments("AmbientLight", [lamp(4.5, 6, 13, "#dff5e8"), lamp(13.5, 6, 10, "#ff3b2a")]);

  const fromPack = async (pack, name) =>
    (await game.packs.get(`terminals.${pack}`).getDocuments()).find((entry) => entry.name === name).toObject();
  const placed = {};
  for (const [role, [pack, name, j, i]] of Object.entries(cast)) {
    const ownership = { default: 0, ...(pack === "characters" && { [player]: 3 }) };
    const actor = game.actors.getName(name) ?? (await Actor.create({ ...(await fromPack(pack, name)), ownership }));
    const source = await actor.getTokenDocument({ ...scene.grid.getTopLeftPoint({ i, j }), rotation: 270 });
    const [token] = await scene.createEmbeddedDocuments("Token", [source.toObject()]);
    placed[role] = { id: token.id, uuid: token.uuid, actor: token.actor.uuid };
  }

  const agent = fromUuidSync(placed.agent.actor);
  await game.users.get(player).update({ character: agent.id });
  await agent.items.find(({ system }) => system.key === "night-vision-helmet").delete();
  const kit = [await fromPack("equipment", "Flashlight"), await fromPack("equipment", "Fire bottle")];
  const [flashlight] = await agent.createEmbeddedDocuments("Item", kit);
  await flashlight.update({ "system.equipped": true });
  await ChatMessage.deleteDocuments(ids(game.messages));
  return placed;
}

/** Every picture starts from this, so that any can be taken alone. Dice that a picture does not fix show 1. */
export async function setStage(gm, player) {
  const cast = await gm.evaluate(recast, [CAST, userId("player1")]);
  for (const page of [gm, player]) {
    await page.setViewportSize({ width: 1180, height: 900 });
    await setTheme(page, "dark");
    await fixDice(page, [], { rest: "min" });
    await page.evaluate(() => ui.notifications.clear());
  }
  await caughtUp(player);
  return { gm, player, ...cast };
}
