import { play } from "../../src/modes/terror-town/rules/play.ts";
import { activate, render } from "../../test/support/crowded-world.js";
import { button, call, caughtUp, d4, fixDice, itemOf, userId } from "../../test/support/index.js";
import { action, builderAt, sheetAt, shown } from "../../test/support/screen-steps.js";
import { logIn, makeTerminal, SECURITY_DESK, typeLine } from "../../test/support/terminals.js";
import { capture, pictureOf } from "./camera.js";
import { aim, claw, move } from "./fight.js";

const OWNED = { [userId("player1")]: 3 };
const create = (gm, data) => gm.evaluate(async (given) => (await Actor.create(given)).uuid, data);

async function woundParty({ gm, player, agent, archivist, scientist }) {
  const wounds = [
    [agent, "leftArm", 7],
    [agent, "torso", 5],
    [archivist, "rightLeg", 8],
  ];
  for (const [{ actor }, part, amount] of wounds) await call(gm, "damage", actor, { part, amount });
  await call(gm, "inflict", agent.actor, { condition: "bleeding", part: "leftArm", turns: 3 });
  await call(gm, "loseSanity", scientist.actor, 8);
  await caughtUp(player);
}

export const WINDOWS = {
  async sheet(stage) {
    await woundParty(stage);
    return pictureOf(stage.player.locator(await sheetAt(stage.player, stage.agent.actor, "fight")));
  },

  async attack(stage) {
    await move(stage, stage.donor, 20, 5);
    await move(stage, stage.drowned, 13, 5);
    return pictureOf(await aim(stage, "pistol", stage.drowned));
  },

  async cards(stage) {
    const { player, agent, drowned, crawler } = stage;
    await fixDice(player, d4(4, 3, 4, 2), { rest: "max" });
    const weapon = await itemOf(player, agent.actor, "pistol");
    const shot = await call(player, "attack", { attacker: agent.uuid, weapon, target: drowned.uuid, part: "torso" });
    await move(stage, crawler, 7, 4);
    const cards = [shot, await claw(stage)];
    const [first, last] = await Promise.all(
      cards.map(({ id }) => player.locator(`#chat [data-message-id="${id}"]`).boundingBox()),
    );
    return capture(player, { box: { ...first, height: last.y + last.height - first.y } });
  },

  async builder({ gm, player }) {
    const blank = await create(gm, { name: "New hire", type: "character", ownership: OWNED });
    await caughtUp(player);
    await builderAt(player, { blank }, "role");
    return pictureOf(player.locator(".application:has(.tile)"));
  },

  async party(stage) {
    await woundParty(stage);
    await activate(stage.gm, ".terminals-party");
    await shown(stage.gm, ".party-tools");
    return pictureOf(stage.gm.locator("#terminals-party"));
  },

  async anatomy({ gm, donor }) {
    const sheet = gm.locator(await sheetAt(gm, donor.actor, "setup"));
    await sheet.locator(action("editPart")).last().scrollIntoViewIfNeeded();
    return pictureOf(sheet);
  },

  async powers({ gm, drowned }) {
    const sheet = await render(gm, await itemOf(gm, drowned.actor, "cold-grip"));
    await activate(gm, `${sheet} ${action("editPower")}`);
    await gm.locator(`${sheet} .power.open`).scrollIntoViewIfNeeded();
    return pictureOf(gm.locator(sheet));
  },

  async forecast({ gm }) {
    await gm.evaluate(() => game.terminals.forecast().then(Boolean));
    return pictureOf(gm.locator(".application:has(td svg)"));
  },

  async terminal({ gm, player, agent }) {
    const commands = [{ name: "Open cell 4" }, { name: "Vent gas", access: "beta" }];
    const desk = await makeTerminal(gm, "Security desk", { ...SECURITY_DESK, commands });
    const screen = await logIn(player, desk, agent.actor);
    for (const line of ["read door log", "read rota"]) await typeLine(screen, line);
    return pictureOf(screen);
  },

  async "terror-town"({ gm, player }) {
    const weapons = [{ kind: "shotgun", shots: 2 }];
    const run = { escape: 5, life: 14, maxLife: 18, keys: 1, kills: 3, turn: 17, world: "grey", weapons };
    const faces = [6, 6, 6, 3, 5];
    const { game, beats } = play({ ...run, fight: null, ending: null }, { type: "explore" }, () => faces.shift() ?? 6);
    const system = { run: { ...game, ending: "none" }, story: beats, fresh: beats.length };
    const survivor = await create(gm, { name: "Kit", type: "survivor", system, ownership: OWNED });
    await caughtUp(player);
    const sheet = await render(player, survivor);
    await activate(player, `${sheet} [data-command=advise]`);
    await shown(player, `${sheet} .town-advice p`);
    return pictureOf(player.locator(sheet));
  },

  async tunnel({ gm }) {
    const source = await gm.evaluate(async () =>
      (await fromUuid("Compendium.terminals.games.Actor.floodedTunnel000")).toObject(),
    );
    const sheet = gm.locator(
      await render(gm, await create(gm, { ...source, system: { ...source.system, approach: false } })),
    );
    for (const name of ["Agent Okafor", "Dr. Rao"]) {
      await button(sheet, `Add ${name}`).click();
      await sheet.getByRole("article", { name }).waitFor();
    }
    await fixDice(gm, [], { rest: "max" });
    await button(sheet, "Begin").click();
    await sheet.getByText(/\d%/).first().waitFor();
    return pictureOf(sheet);
  },
};
