/** What one of the system's overlays shows, such as `ranges.floor`: `{ "column,row": "in 4" }`. */
export function painted(page, name) {
  return page.evaluate((wanted) => {
    const pen = canvas.stage.getChildByName(`terminals.${wanted}`, true);
    const shown = pen?.children.filter(({ visible }) => visible) ?? [];
    const key = ({ x, y }) => [x, y].map((pixels) => Math.floor(pixels / canvas.grid.size)).join();
    return Object.fromEntries(shown.map((sprite) => [key(sprite), sprite.name.replace(/^badge | #.*/g, "")]));
  }, name);
}

/** How many lines and shapes an overlay has drawn. */
export const strokes = (page, name) =>
  page.evaluate((key) => canvas.stage.getChildByName(`terminals.${key}`, true).geometry.graphicsData.length, name);

/** Hovers over an actor's weapon, by key, or with null over nothing. */
export function hoverWeapon(page, { actor: uuid }, key) {
  const hover = ([uuid, key]) => {
    const actor = fromUuidSync(uuid);
    Hooks.callAll("terminals.weaponHover", actor, actor.items.find(({ system }) => system.key === key) ?? null);
  };
  return page.evaluate(hover, [uuid, key]);
}

/** Waits until these pages show a scene. */
export const viewing = ({ scene }, ...pages) =>
  Promise.all(pages.map((page) => page.waitForFunction((uuid) => canvas.ready && canvas.scene.uuid === uuid, scene)));

/** Begins a fight in which the tokens act in the order given. */
export function beginFight(gm, ...tokens) {
  return gm.evaluate(
    async (uuids) => {
      for (const old of game.combats.contents) await old.delete();
      const combatants = await TokenDocument.createCombatants(uuids.map((uuid) => fromUuidSync(uuid)));
      for (const one of combatants) await one.update({ initiative: 20 - uuids.indexOf(one.token.uuid) });
      await game.combat.startCombat();
    },
    tokens.map(({ uuid }) => uuid),
  );
}

/** Attacks through the macro API with a full weapon, and returns the card's facts. A null key is bare hands. */
export function attackFacts(page, attacker, key, target, options = {}) {
  return page.evaluate(
    async ([from, key, to, options]) => {
      const attacker = fromUuidSync(from);
      const weapon = attacker.actor.items.find(({ system }) => system.key === key) ?? null;
      if (weapon?.type === "firearm") await weapon.update({ "system.loaded.value": weapon.system.loaded.max });
      const request = await game.terminals.attack({ attacker, weapon, target: fromUuidSync(to), ...options });
      return (await game.terminals.settled(request)).system.facts;
    },
    [attacker.uuid, key, target.uuid, options],
  );
}
