import { activate, render, WORDS } from "./crowded-world.js";

// The ways to each screen. Controls are found by their attributes and never by their words, so as to work in any language.

export const shown = (page, selector) => page.locator(selector).first().waitFor();
export const action = (name) => `[data-action=${name}]`;

export async function sheetAt(page, uuid, tab) {
  const sheet = await render(page, uuid);
  await activate(page, `${sheet} .tabs [data-tab=${tab}]`);
  await shown(page, `${sheet} .tab.active[data-tab=${tab}]:not([hidden])`);
  return sheet;
}

export async function rowOf(page, { actor }, key) {
  const find = ([uuid, wanted]) => fromUuidSync(uuid).items.find(({ system }) => system.key === wanted).id;
  return `[data-item-id="${await page.evaluate(find, [actor, key])}"]`;
}

/** Opens dialogs from the buttons of a sheet, and closes the sheet. */
export async function dialogsOf(page, { actor }, tab, buttons) {
  const sheet = await sheetAt(page, actor, tab);
  for (const button of buttons) {
    const before = await page.locator(".application .window-content").count();
    await activate(page, `${sheet} ${button}`);
    await page.locator(".application .window-content").nth(before).waitFor();
  }
  await page.evaluate((uuid) => fromUuidSync(uuid).sheet.close().then(Boolean), actor);
}

export async function attackDialog(page, from, key, to) {
  await page.evaluate((id) => canvas.tokens.setTargets([id]), to.id);
  await dialogsOf(page, from, "fight", [`${await rowOf(page, from, key)} ${action("attack")}`]);
  await shown(page, ".odds");
}

export async function expanded(page, sheet, row) {
  if (!(await page.locator(`${sheet} ${row} .details`).count())) await activate(page, `${sheet} ${row} .title`);
  await shown(page, `${sheet} ${row} .details`);
}

async function spendPoints(page) {
  await activate(page, ".builder nav [data-step=attributes]");
  for (const attribute of ["agility", "agility", "agility", "willpower"])
    await activate(page, `.builder [data-attribute=${attribute}][data-by="1"]`);
}

export async function builderAt(page, { blank }, step) {
  await activate(page, `${await sheetAt(page, blank, "fight")} ${action("build")}`);
  await activate(page, ".builder [data-step=role]");
  // The second role has a choice of each kind.
  await activate(page, ".builder .tile:nth-child(2) input");
  await page.evaluate((uuid) => fromUuidSync(uuid).sheet.close().then(Boolean), blank);
  if (step === "attributes") await spendPoints(page);
  await activate(page, `.builder nav [data-step=${step}]`);
  await shown(page, `.builder nav [data-step=${step}][aria-pressed=true]`);
}

export async function menu(page, key, selector) {
  await page.evaluate((id) => new (game.settings.menus.get(id).type)().render().then(Boolean), `terminals.${key}`);
  await shown(page, selector);
}

export const itemSheets = (types) => (page) =>
  page.evaluate(async (wanted) => {
    const packs = game.packs.filter(({ documentName }) => documentName === "Item");
    const stock = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    for (const type of wanted) {
      const source = stock.find((item) => item.type === type).toObject();
      await (game.items.find((item) => item.type === type) ?? (await Item.create(source))).sheet.render(true);
    }
  }, types);

/** A weapon with a long power, which is open, and an inactive one. */
export async function powerEditor(page) {
  const uuid = await page.evaluate(async (name) => {
    const outcomes = [
      { type: "damage", amount: "2d4", kind: "acid" },
      { type: "condition", key: "bleeding" },
      { type: "hinder", amount: 1 },
    ];
    const powers = [{ name, trigger: "hit", target: "around", resist: {}, outcomes }, { outcomes: [{ type: "שם" }] }];
    return (game.items.getName(name) ?? (await Item.create({ name, type: "melee", system: { powers } }))).uuid;
  }, WORDS);
  const sheet = await render(page, uuid);
  if (!(await page.locator(`${sheet} .power.open`).count())) await activate(page, `${sheet} ${action("editPower")}`);
  await page.locator(`${sheet} .power details`).evaluate((details) => (details.open = true));
  return sheet;
}

export const powerPresets = async (page) => questionOf(page, await powerEditor(page), action("addPower"));

export const townAt =
  (name) =>
  async (page, { towns }) => {
    const sheet = await render(page, towns[name]);
    if (name !== "fight") return;
    if (!(await page.locator(`${sheet} .town-advice p`).count()))
      await activate(page, `${sheet} [data-command=advise]`);
    await shown(page, `${sheet} .town-advice p`);
  };

/** Opens a question from a window, and closes the window. */
async function questionOf(page, window, button) {
  await activate(page, `${window} ${button}`);
  await shown(page, ".question");
  await activate(page, `${window} ${action("close")}`);
  await page.locator(window).waitFor({ state: "detached" });
}

export const startingOver = async (page, { towns }) =>
  questionOf(page, await render(page, towns.cornered), ".quiet[data-command=start]");

export const resettingRules = (page) =>
  menu(page, "houseRules", ".house-rules").then(() => questionOf(page, ".house-rules", action("reset")));

export const tunnelAt =
  (name, editing) =>
  async (page, { tunnels }) => {
    const sheet = await render(page, tunnels[name]);
    if (!editing) return;
    if (!(await page.locator(`${sheet} .tunnel-edit`).count())) await activate(page, `${sheet} [data-command=editing]`);
    await shown(page, `${sheet} .tunnel-edit`);
  };

export async function readJournal(content) {
  const source = { name: "Memo", pages: [{ name: "Memo", type: "text", text: { content } }] };
  await (game.journal.getName(source.name) ?? (await JournalEntry.create(source))).sheet.render({ force: true });
}

/** Spreads the chat log over a very large page, so that every card is in view. */
export async function cards(page) {
  await page.evaluate(() => document.body.classList.add("all-cards"));
  await page.setViewportSize({ width: 4800, height: 1440 });
}

export const tracker = (page) =>
  activate(page, "#sidebar-tabs [data-tab=combat]").then(() => shown(page, ".combatant"));
