import { SEATS } from "../../table/common/protocol.ts";

export const userId = (seat) => SEATS[seat]._id;

/**
 * Fixes the next dice rolled on a page. Each entry is [face, sides], such as [3, 4] for a 3 on a d4.
 * After them every die shows `rest`: "max", "min", or by default a random face.
 */
export function fixDice(page, dice = [], { rest } = {}) {
  const values = dice.map(([face, sides]) => 1 - (face - 0.5) / sides);
  const after = { max: 0, min: 1 - 1e-9 }[rest];
  return page.evaluate(
    ([queue, fallback]) => void (CONFIG.Dice.randomUniform = () => queue.shift() ?? fallback ?? Math.random()),
    [values, after],
  );
}

/** Faces of four-sided dice, for `fixDice`. */
export const d4 = (...faces) => faces.map((face) => [face, 4]);

/** Resolves once each page has received everything that the table had stored when this was called. */
export function caughtUp(...pages) {
  const roundTrip = () => game.user.update({ color: game.user.color.css }, { diff: false }).then(() => {});
  return Promise.all(pages.map((page) => page.evaluate(roundTrip)));
}

/**
 * Creates and activates a scene, with a new actor and its token for each entry of `tokens`:
 * `{ name, type, at: [column, row], owner: "player1", items: ["pistol"], system, token }`.
 * An item is the `system.key` of one in a pack, or an item's data. A wall is `{ from, to, ...data }`, in squares.
 * Returns `{ scene: uuid, tokens: { [name]: { id, uuid, actor: uuid } } }`.
 */
export function makeScene(gm, { tokens = [], walls = [], columns = 20, rows = 14, ...scene } = {}) {
  const cast = tokens.map(({ owner, ...entry }) => ({ ...entry, owner: owner && userId(owner) }));
  return gm.evaluate(
    async ({ cast, walls, columns, rows, data }) => {
      const size = data.grid?.size ?? 100;
      const lines = walls.map(({ from, to, ...wall }) => ({ c: [...from, ...to].map((n) => n * size), ...wall }));
      const area = { width: columns * size, height: rows * size, padding: 0, tokenVision: walls.length > 0 };
      // Lit, until a test raises the darkness.
      const environment = { globalLight: { enabled: true, darkness: { max: 0.4 } } };
      const scene = await Scene.create({ name: "Test scene", ...area, environment, walls: lines, ...data });
      const packs = game.packs.filter((pack) => pack.documentName === "Item");
      const stock = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
      const itemData = (key) => {
        const item = stock.find(({ system }) => system.key === key);
        if (!item) throw new Error(`No pack has an item with the key "${key}".`);
        return game.items.fromCompendium(item, { clearFolder: true });
      };
      const placed = {};
      for (const { at: [j, i] = [0, 0], owner, items = [], token = {}, ...fields } of cast) {
        const actor = await Actor.create({
          type: owner ? "character" : "npc",
          items: items.map((item) => (typeof item === "string" ? itemData(item) : item)),
          ownership: { default: 0, ...(owner && { [owner]: 3 }) },
          ...fields,
        });
        if (owner && !game.users.get(owner).character) await game.users.get(owner).update({ character: actor.id });
        const source = await actor.getTokenDocument({ ...scene.grid.getTopLeftPoint({ i, j }), ...token });
        const [created] = await scene.createEmbeddedDocuments("Token", [source.toObject()]);
        placed[actor.name] = { id: created.id, uuid: created.uuid, actor: created.actor.uuid };
      }
      await scene.activate();
      return { scene: scene.uuid, tokens: placed };
    },
    { cast, walls, columns, rows, data: scene },
  );
}

/** Where a point of the scene is on the screen. The map is first panned if a window covers it. */
export function screenPoint(page, point) {
  return page.evaluate(async (target) => {
    const isFree = ({ x, y }) => document.elementFromPoint(x, y) === canvas.app.view;
    const now = () => canvas.clientCoordinatesFromCanvas(target);
    if (!isFree(now())) {
      const spots = Array.from({ length: 400 }, (_, n) => ({
        x: innerWidth - 50 * (n % 27) - 5,
        y: 120 + 50 * Math.floor(n / 27),
      }));
      const spot = spots.find(isFree);
      if (!spot) throw new Error("Windows cover the whole map.");
      const under = canvas.canvasCoordinatesFromClient(spot);
      canvas.pan({ x: canvas.stage.pivot.x + target.x - under.x, y: canvas.stage.pivot.y + target.y - under.y });
    }
    // The pointer meets what was last painted.
    await new Promise((resolve) => requestAnimationFrame(resolve));
    return now();
  }, point);
}

/** Where a token, given by name or id, is on the screen. Waits until the page can see it. */
async function tokenPoint(page, which) {
  const find = (key) => {
    const token = canvas.ready && canvas.tokens.placeables.find(({ id, name }) => key === id || key === name);
    return token?.visible && { x: token.center.x, y: token.center.y };
  };
  return screenPoint(page, await (await page.waitForFunction(find, which)).jsonValue());
}

/** Options are those of Playwright's `mouse.click`: `{ clickCount: 2 }` opens the sheet. */
export async function clickToken(page, which, options) {
  const { x, y } = await tokenPoint(page, which);
  await page.mouse.click(x, y, options);
}

/** Makes a token the page's only target, with a real right-click. */
export async function targetToken(page, which) {
  await page.evaluate(() => canvas.tokens?.setTargets([]));
  await clickToken(page, which, { button: "right" });
  await page.waitForFunction(() => game.user.targets.size === 1);
}

/** Drags a token by whole squares. With `drop: false` the button stays down, and the ruler shows. */
export async function dragToken(page, which, [columns, rows], { drop = true } = {}) {
  const { x, y } = await tokenPoint(page, which);
  const square = await page.evaluate(() => canvas.grid.size * canvas.stage.scale.x);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + columns * square, y + rows * square, { steps: 2 });
  if (drop) await page.mouse.up();
}

/** Renders a document's sheet and returns its locator. */
export async function openSheet(page, uuid) {
  await page.waitForFunction((id) => id.startsWith("Compendium") || fromUuidSync(id), uuid);
  const id = await page.evaluate(async (key) => (await (await fromUuid(key)).sheet.render({ force: true })).id, uuid);
  return page.locator(`[id="${id}"]`);
}

export const openTab = (page, tab) => page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();

export function setTheme(page, applications, ui = applications) {
  const colorScheme = { applications, interface: ui };
  return page.evaluate((value) => game.settings.set("core", "uiConfig", value), { colorScheme });
}
