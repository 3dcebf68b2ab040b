// `npm run screenshots`: plays the starter adventure's first shot, and saves the pictures that the README shows.
import { mkdir, writeFile } from "node:fs/promises";
import {
  clickAttack,
  closeWindows,
  fixDice,
  openTable,
  resultOf,
  setTheme,
  targetToken,
} from "../test/support/index.js";

async function save(page, name) {
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 88 });
  await writeFile(`docs/images/${name}.webp`, data, "base64");
}

await mkdir("docs/images", { recursive: true });
const table = await openTable();
try {
  const gm = await table.seat("gm");
  await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
  const player = await table.seat("player1");
  await setTheme(player, "dark");
  await closeWindows(player);
  const { actor, guard } = await player.evaluate(() => ({
    actor: game.user.character.uuid,
    guard: canvas.tokens.placeables.find((token) => token.visible && token.actor.type === "npc").id,
  }));
  await targetToken(player, guard);

  await fixDice(gm, [
    [2, 4],
    [3, 4],
  ]);
  await fixDice(player, [
    [3, 4],
    [1, 4],
    [4, 4],
    [2, 4],
    [6, 6],
  ]);
  await resultOf(player, () => clickAttack(player, actor, "Assault rifle", { modifiers: ["Shift"] }));
  await (await clickAttack(player, actor, "Assault rifle")).locator(".odds").waitFor();
  await save(player, "sheet");

  await closeWindows(player);
  await player.mouse.move(0, 0);
  await player.evaluate(() => {
    const { character } = game.user;
    canvas.pan({ ...character.getActiveTokens()[0].center, scale: 0.7 });
    canvas.pan({ x: canvas.stage.pivot.x + 400, y: canvas.stage.pivot.y });
    Hooks.callAll("terminals.weaponHover", character, character.items.getName("Assault rifle"));
  });
  await player.evaluate(() => new Promise(requestAnimationFrame));
  await save(player, "fight");
} finally {
  await table.close();
}
