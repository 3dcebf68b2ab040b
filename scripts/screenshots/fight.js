import {
  button,
  call,
  cardOn,
  caughtUp,
  d4,
  fixDice,
  itemOf,
  resultOf,
  targetToken,
  update,
} from "../../test/support/index.js";
import { hoverWeapon } from "../../test/support/map.js";
import { capture, startFilm } from "./camera.js";

const SQUARE = 100;

async function frameRoom(player) {
  await player.setViewportSize({ width: 1180, height: 660 });
  await player.addStyleTag({ content: "#hint, #hotbar, #token-hud { display: none !important }" });
  await player.evaluate(() => new Promise(requestAnimationFrame));
  await player.evaluate(() => canvas.pan({ x: 920, y: 560, scale: 0.7 }));
}

/** Opens the attack dialog without the sheet, as the hotbar does. */
export async function aim({ player, agent }, weapon, target) {
  await targetToken(player, target.id);
  await player.mouse.move(0, 0);
  const item = await itemOf(player, agent.actor, weapon);
  await player.evaluate((uuids) => void game.terminals.promptAttack(...uuids), [agent.actor, item]);
  const dialog = player.locator(".roll-dialog");
  await dialog.locator(".odds").waitFor();
  return dialog;
}

/** The crawler's nails hit the agent, who has yet to dodge. */
export async function claw({ gm, player, agent, crawler }) {
  await fixDice(gm, d4(3, 2, 3, 2), { rest: "max" });
  const weapon = await itemOf(gm, crawler.actor, "nails");
  const card = await call(gm, "attack", { attacker: crawler.uuid, weapon, target: agent.uuid, part: "leftArm" });
  await caughtUp(player);
  return card;
}

export const move = ({ gm, player }, token, column, row) =>
  update(gm, token.uuid, { x: column * SQUARE, y: row * SQUARE }, player);

export async function dark({ player, agent }) {
  await frameRoom(player);
  await hoverWeapon(player, agent, "pistol");
  const picture = await capture(player, { box: await player.locator("#board").boundingBox() });
  await hoverWeapon(player, agent, null);
  return picture;
}

export async function fight(stage) {
  const { gm, player, agent, drowned, second, crawler, donor } = stage;
  await move(stage, donor, 20, 5);
  await move(stage, drowned, 15, 5);
  await move(stage, second, 10, 8);
  await frameRoom(player);
  const film = await startFilm(player);
  const advance = async (columns) => {
    for (const column of columns) {
      await move(stage, drowned, column, 5);
      await film.hold(450);
    }
  };

  await film.hold(600);
  await advance([14, 13]);
  await hoverWeapon(player, agent, "assault-rifle");
  await film.hold(1400);
  await hoverWeapon(player, agent, null);

  const dialog = await aim(stage, "assault-rifle", drowned);
  await dialog.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ left: 8, top: 48 }));
  await film.hold(700);
  await dialog.locator("[data-part=head]").click();
  await player.mouse.move(0, 0);
  await film.hold(1500);
  await fixDice(player, d4(4, 3, 4, 2), { rest: "max" });
  await resultOf(player, () => button(dialog, "Fire").click());
  await dialog.waitFor({ state: "detached" });
  await film.playEffects();
  await film.hold(1500);

  await advance([12, 11, 10]);
  await move(stage, crawler, 7, 4);
  await film.hold(600);
  const card = await cardOn(player, await claw(stage));
  await film.hold(1700);
  await fixDice(player, d4(4, 3, 4, 3));
  await resultOf(player, () => button(card, "Dodge").click());
  await player.mouse.move(0, 0);
  await film.playEffects();
  await film.hold(1200);

  await move(stage, agent, 6, 5);
  await move(stage, crawler, 9, 4);
  await move(stage, second, 9, 6);
  await film.hold(700);
  await fixDice(gm, [], { rest: "min" });
  const bottle = await itemOf(player, agent.actor, "fire-bottle");
  await call(player, "use", bottle, { point: { x: 9.5 * SQUARE, y: 5.5 * SQUARE } });
  await film.playEffects();
  await film.hold(2500);
  return film.finish();
}
