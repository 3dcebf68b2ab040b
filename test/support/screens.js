import { activate, render } from "./crowded-world.js";
import { closeWindows } from "./fight.js";
import { setTheme } from "./play.js";

// Controls are found by their attributes and never by their words, so that the list works in any language.

const ITEM_TYPES = ["firearm", "melee", "armor", "ammunition", "gear", "specialty", "role", "ability"];
const shown = (page, selector) => page.locator(selector).first().waitFor();
const action = (name) => `[data-action=${name}]`;

async function sheetAt(page, uuid, tab) {
  const sheet = await render(page, uuid);
  await activate(page, `${sheet} [data-tab=${tab}]`);
  await shown(page, `${sheet} [data-tab=${tab}][aria-pressed=true]`);
  return sheet;
}

async function rowOf(page, { actor }, key) {
  const find = ([uuid, wanted]) => fromUuidSync(uuid).items.find(({ system }) => system.key === wanted).id;
  return `[data-item-id="${await page.evaluate(find, [actor, key])}"]`;
}

/** Opens dialogs from the buttons of a sheet, and closes the sheet. */
async function dialogsOf(page, { actor }, tab, buttons) {
  const sheet = await sheetAt(page, actor, tab);
  for (const button of buttons) {
    const before = await page.locator(".application .window-content").count();
    await activate(page, `${sheet} ${button}`);
    await page.locator(".application .window-content").nth(before).waitFor();
  }
  await page.evaluate((uuid) => fromUuidSync(uuid).sheet.close().then(Boolean), actor);
}

async function attackDialog(page, from, key, to) {
  await page.evaluate((id) => canvas.tokens.setTargets([id]), to.id);
  await dialogsOf(page, from, "fight", [`${await rowOf(page, from, key)} ${action("attack")}`]);
  await shown(page, ".odds");
}

async function expanded(page, sheet, row) {
  if (!(await page.locator(`${sheet} ${row} .details`).count())) await activate(page, `${sheet} ${row} .title`);
  await shown(page, `${sheet} ${row} .details`);
}

async function builderAt(page, { blank }, step) {
  await activate(page, `${await sheetAt(page, blank, "fight")} ${action("build")}`);
  await activate(page, ".builder [data-step=role]");
  // The second role has a choice of each kind.
  await page.locator(".builder input[type=radio]").nth(1).check();
  await page.evaluate((uuid) => fromUuidSync(uuid).sheet.close().then(Boolean), blank);
  await activate(page, `.builder nav [data-step=${step}]`);
  await shown(page, `.builder nav [data-step=${step}][aria-pressed=true]`);
}

async function menu(page, key, selector) {
  await page.evaluate((id) => new (game.settings.menus.get(id).type)().render().then(Boolean), `terminals.${key}`);
  await shown(page, selector);
}

const itemSheets = (types) => (page) =>
  page.evaluate(async (wanted) => {
    const packs = game.packs.filter(({ documentName }) => documentName === "Item");
    const stock = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    for (const type of wanted) {
      const source = stock.find((item) => item.type === type).toObject();
      await (game.items.find((item) => item.type === type) ?? (await Item.create(source))).sheet.render(true);
    }
  }, types);

/** Spreads the chat log over the page, so that every card is in view. */
const cards = (page) => page.evaluate(() => document.body.classList.add("all-cards"));
const ALL_CARDS = `.all-cards .chat-log { position: fixed; z-index: 9999; inset: 0; display: block; columns: 300px;
  column-fill: auto; background: gray; li.chat-message { margin-bottom: 8px; break-inside: avoid } }`;

const tabs = ["fight", "inventory", "traits", "effects", "setup", "file"];
const steps = ["role", "attributes", "choices", "identity"];

/** Every screen of the system, as `[name, seat, open]`. None changes what another shows. */
export const SCREENS = [
  ...tabs.map((tab) => [`character: ${tab}`, "player", (page, { hero }) => sheetAt(page, hero.actor, tab)]),
  ...["fight", "file"].map((tab) => [`enemy: ${tab}`, "gm", (page, { foe }) => sheetAt(page, foe.actor, tab)]),
  ["insane character", "gm", (page, { bo }) => sheetAt(page, bo.actor, "fight")],
  ["limited sheet", "player", (page, { stranger }) => render(page, stranger)],
  ...[0, 2, 4, 6]
    .map((from) => ITEM_TYPES.slice(from, from + 2))
    .map((types) => [`items: ${types.join(", ")}`, "gm", itemSheets(types)]),
  ["attack dialog", "gm", (page, { foe, hero }) => attackDialog(page, foe, "sub-machine-gun", hero)],
  ["melee dialog", "gm", (page, { bo, hero }) => attackDialog(page, bo, "knife", hero)],
  ["check dialog", "player", (page, { hero }) => dialogsOf(page, hero, "fight", [action("check")])],
  ["dodge dialog", "player", (page) => activate(page, "[data-command=dodgeWith]").then(() => shown(page, ".odds"))],
  ["push dialog", "player", (page) => activate(page, "[data-command=push]").then(() => shown(page, "[name=reason]"))],
  ["correction", "gm", (page) => activate(page, "[data-command=correct]").then(() => shown(page, "[name=damage]"))],
  [
    "small dialogs",
    "gm",
    (page, { hero }) =>
      dialogsOf(page, hero, "inventory", ["[data-part=torso]", ...["rest", "otherAction", "loot"].map(action)]),
  ],
  ["adding an item", "gm", (page, { hero }) => dialogsOf(page, hero, "inventory", [action("addItem")])],
  [
    "adding an effect",
    "gm",
    (page, { hero }) => dialogsOf(page, hero, "effects", ["addEffect", "deleteEffect"].map(action)),
  ],
  [
    "treating and giving",
    "player",
    async (page, { hero }) => {
      const row = await rowOf(page, hero, "medical-kit");
      await expanded(page, await sheetAt(page, hero.actor, "inventory"), row);
      await dialogsOf(
        page,
        hero,
        "inventory",
        ["useGear", "give"].map((name) => `${row} ${action(name)}`),
      );
    },
  ],
  ...steps.map((step) => [`builder: ${step}`, "player", (page, world) => builderAt(page, world, step)]),
  ["party panel", "gm", (page) => activate(page, ".terminals-party").then(() => shown(page, ".party-tools"))],
  [
    "quick enemy",
    "gm",
    async (page) => {
      await activate(page, ".terminals-party");
      await activate(page, action("newNpc"));
      await shown(page, "#npc-plan");
      await activate(page, `#terminals-party ${action("close")}`);
    },
  ],
  ["forecast", "gm", (page) => page.evaluate(() => game.terminals.forecast().then(Boolean))],
  ["house rules", "gm", (page) => menu(page, "houseRules", ".application fieldset")],
  ["self-test", "gm", (page) => menu(page, "selfTest", "#terminals-self-test")],
  ["tracker", "gm", (page) => activate(page, "#sidebar-tabs [data-tab=combat]").then(() => shown(page, ".combatant"))],
  [
    "pack journal",
    "gm",
    (page) =>
      page.evaluate(async () => {
        const [adventure] = await game.packs.get("terminals.adventures").getDocuments();
        const source = adventure.toObject().journal.find(({ name }) => name.includes("guide"));
        const journal = game.journal.getName(source.name) ?? (await JournalEntry.create(source));
        await journal.sheet.render({ force: true, pageId: journal.pages.contents[1].id });
      }),
  ],
  ["Terror Town: start", "player", (page, { towns }) => render(page, towns[0])],
  ["Terror Town: fight", "player", (page, { towns }) => render(page, towns[1])],
  ["tunnel: set-up", "gm", (page, { tunnels }) => render(page, tunnels[0])],
  ["tunnel: dive", "player", (page, { tunnels }) => render(page, tunnels[1])],
  ["cards: GM", "gm", cards],
  ["cards: player", "player", cards],
];

/** Clears the page and opens a screen on it. Resolves to a selector for what it shows. */
export async function show([name, , open], page, world) {
  await page.bringToFront();
  await closeWindows(page);
  await activate(page, "#sidebar-tabs [data-tab=chat]");
  await page.evaluate((css) => {
    ui.notifications.clear();
    document.body.classList.remove("all-cards");
    if (!document.querySelector("#all-cards"))
      document.head.append(Object.assign(document.createElement("style"), { id: "all-cards", textContent: css }));
  }, ALL_CARDS);
  await page.setViewportSize(open === cards ? { width: 2560, height: 1440 } : { width: 1366, height: 768 });
  await open(page, world);
  await page.evaluate(sideBySide);
  if (open === cards) return "#chat .message-content";
  return name === "tracker" ? "#combat" : ".application:has(> .window-header)";
}

/** Contrast cannot be measured on a window that another covers. */
async function sideBySide() {
  await document.fonts.ready;
  const windows = [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame);
  let left = 0;
  for (const app of windows.length > 1 ? windows : []) {
    app.setPosition({ left, top: 40 });
    left += app.element.offsetWidth;
  }
}

/** Foundry keeps its chat log light, but a module or a popped-out card may put one on a dark ground. */
export async function paintAll(page, theme) {
  await setTheme(page, theme);
  await page.evaluate(
    (name) => (document.querySelector(".chat-log").className = `chat-log themed theme-${name}`),
    theme,
  );
}
