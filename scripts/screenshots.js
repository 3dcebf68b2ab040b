// `npm run screenshots`: plays a firefight in the starter adventure, and saves the pictures that the README shows.
import { mkdir, writeFile } from "node:fs/promises";
import {
  call,
  caughtUp,
  clickAttack,
  closeWindows,
  fixDice,
  itemOf,
  openTable,
  setTheme,
  targetToken,
  update,
} from "../test/support/index.js";
import { logIn, makeTerminal, SECURITY_DESK, typeLine } from "../test/support/terminals.js";

const [folder = "docs/images", format = "webp"] = process.argv.slice(2);
const d4 = (...faces) => faces.map((face) => [face, 4]);

async function save(page, name) {
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send("Page.captureScreenshot", { format, quality: 88 });
  await writeFile(`${folder}/${name}.${format}`, data, "base64");
}

/** Opens the doors, and has the sergeant come up the corridor, so that all three range bands are in sight. */
function setStage(gm) {
  return gm.evaluate(async () => {
    const { scene } = canvas;
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    for (const user of game.users) await user.setFlag("core", "newcomer", false);
    for (const door of scene.walls.filter((wall) => wall.door && wall.c[0] < 2000)) await door.update({ ds: 1 });
    const place = async (name, column, row) => {
      const token = scene.tokens.getName(name);
      await token.update({ x: column * scene.grid.size, y: row * scene.grid.size, hidden: false });
      return { id: token.id, uuid: token.uuid, actor: token.actor.uuid };
    };
    await place("Archivist Lindqvist", 4, 6);
    return {
      agent: await place("Agent Okafor", 6, 5),
      guard: await place("Security guard", 9, 7),
      sergeant: await place("Security sergeant", 13, 5),
    };
  });
}

await mkdir(folder, { recursive: true });
const table = await openTable();
try {
  const gm = await table.seat("gm");
  const { agent, guard, sergeant } = await setStage(gm);
  const player = await table.seat("player1");
  await player.setViewportSize({ width: 1464, height: 880 });
  await setTheme(player, "dark");

  await fixDice(gm, d4(2, 1), { rest: "min" });
  await fixDice(player, [...d4(3, 2, 4, 4), [5, 6]]);
  const rifle = await itemOf(player, agent.actor, "assault-rifle");
  await call(player, "attack", { attacker: agent.uuid, weapon: rifle, target: guard.uuid, part: "rightArm" });
  await fixDice(gm, [], { rest: "max" });
  const pistol = await itemOf(gm, guard.actor, "pistol");
  await call(gm, "attack", { attacker: guard.uuid, weapon: pistol, target: agent.uuid, part: "torso" });
  const wounds = { "body.leftArm.value": 0, "body.rightLeg.value": 5, "body.torso.value": 14, "sanity.value": 6 };
  await update(gm, agent.actor, Object.fromEntries(Object.entries(wounds).map(([path, to]) => [`system.${path}`, to])));
  await caughtUp(player);

  await targetToken(player, sergeant.id);
  await player.mouse.move(0, 0);
  await player.evaluate(() => {
    const { character } = game.user;
    canvas.pan({ x: 975, y: 640, scale: 0.76 });
    Hooks.callAll("terminals.weaponHover", character, character.items.getName("Assault rifle"));
  });
  await save(player, "fight");

  await (await clickAttack(player, agent.actor, "Pistol")).locator(".odds").waitFor();
  await player.mouse.move(0, 0);
  await player.setViewportSize({ width: 1464, height: 724 });
  await player.addStyleTag({
    content: "#sidebar, #hotbar, #token-hud { display: none } #table { grid-column: 1 / -1 }",
  });
  await player.evaluate(() => {
    game.user.character.sheet.setPosition({ left: 14, top: 50 });
    const dialog = foundry.applications.instances.get(document.querySelector(".roll-dialog").id);
    dialog.setPosition({ left: 808, top: 50 });
    canvas.pan({ x: 290, y: 170, scale: 0.6 });
  });
  await save(player, "sheet");

  await closeWindows(player);
  await player.setViewportSize({ width: 860, height: 620 });
  const commands = [{ name: "Open cell 4" }, { name: "Vent gas", access: "beta" }];
  const screen = await logIn(player, await makeTerminal(gm, "Security desk", { ...SECURITY_DESK, commands }));
  for (const line of ["read door log", "read rota"]) await typeLine(screen, line);
  await save(player, "terminal");
} finally {
  await table.close();
}
