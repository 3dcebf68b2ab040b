import { TOWNS } from "./crowded-towns.js";
import { activate, render, WORDS } from "./crowded-world.js";
import {
  action,
  attackDialog,
  builderAt,
  cards,
  dialogsOf,
  expanded,
  itemSheets,
  menu,
  powerEditor,
  powerPresets,
  readJournal,
  resettingRules,
  rowOf,
  sheetAt,
  shown,
  startingOver,
  townAt,
  tracker,
  tunnelAt,
} from "./screen-steps.js";
import { logIn } from "./terminals.js";

const PASSAGE = `<p>[[/check agility 5]] [[/sanity 2]] [[/horror 1]] [[/damage 3 torso]]
  [[/damage 1d6 fire random]] [[/heal 2]] [[/adrenaline 1]] [[/condition stunned 2]] [[/cure stunned]]</p>
  <p>[[/classified alpha]]${WORDS}[[/classified]] [[/classified eta]]${WORDS}[[/classified]]</p>`;

const ITEM_TYPES = ["firearm", "melee", "armor", "ammunition", "gear", "specialty", "role", "ability"];
/** Outside its tabs a sheet stays the same, so that much is shown with the first. */
const tabsOf = (name, seat, who, tabs) =>
  tabs.map((tab, index) => [
    `${name}: ${tab}`,
    seat,
    (page, world) => sheetAt(page, world[who].actor, tab),
    ...(index > 0 ? [".dossier .page:not([hidden])"] : []),
  ]);
async function disguiseDialog(page, { foe }) {
  await page.evaluate((id) => canvas.tokens.get(id).control(), foe.id);
  await activate(page, "#token-hud button:has(.fa-masks-theater)");
  return shown(page, "[name=side]");
}
const terminalForm =
  (tab) =>
  async (page, { terminal }) => {
    await render(page, terminal);
    await activate(page, `.terminal-form [data-action=tab][data-tab=${tab}]`);
    await shown(page, `.terminal-form .page[data-tab=${tab}] > button`);
    if (tab !== "security") await activate(page, ".terminal-form details:first-of-type summary");
  };
const steps = ["role", "attributes", "choices", "identity"];

/** Every screen of the system, as `[name, seat, open, selector]`; with no selector it is in windows. None changes what another shows. */
export const SCREENS = [
  ...tabsOf("character", "player", "hero", ["fight", "inventory", "traits", "effects", "setup", "file"]),
  ...tabsOf("enemy", "gm", "foe", ["fight", "setup", "file"]),
  ["insane character", "gm", (page, { bo }) => sheetAt(page, bo.actor, "fight")],
  ["dead enemy", "gm", (page, { corpse }) => sheetAt(page, corpse.actor, "inventory")],
  ["blank character", "player", (page, { blank }) => sheetAt(page, blank, "fight")],
  [
    "observed sheet",
    "player",
    async (page, { watched }) => expanded(page, await sheetAt(page, watched, "fight"), "[data-item-id]"),
  ],
  ["limited sheet", "player", (page, { stranger }) => render(page, stranger)],
  ["a body of its own", "gm", (page, { thing }) => sheetAt(page, thing, "setup")],
  [
    "shaping a body",
    "gm",
    (page, { thing }) => dialogsOf(page, { actor: thing }, "setup", ["changePlan", "addParts", "editPart"].map(action)),
  ],
  ...[0, 2, 4, 6]
    .map((from) => ITEM_TYPES.slice(from, from + 2))
    .map((types) => [`items: ${types.join(", ")}`, "gm", itemSheets(types)]),
  ["power editor", "gm", powerEditor],
  ["power presets", "gm", powerPresets],
  ...["gm", "player"].map((seat) => [`container: ${seat}`, seat, (page, { locker }) => render(page, locker)]),
  ["awards", "player", (page, { veteran }) => sheetAt(page, veteran, "traits")],
  [
    "spending an award",
    "player",
    (page, { veteran }) => dialogsOf(page, { actor: veteran }, "traits", [action("spendAward")]),
  ],
  ["disguise", "gm", disguiseDialog],
  ["attack dialog", "gm", (page, { foe, hero }) => attackDialog(page, foe, "sub-machine-gun", hero)],
  ["melee dialog", "gm", (page, { bo, hero }) => attackDialog(page, bo, "knife", hero)],
  ["blast dialog", "gm", (page, { bo, foe }) => attackDialog(page, bo, "rpg", foe)],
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
  ["adding an effect", "gm", (page, { hero }) => dialogsOf(page, hero, "effects", [action("addEffect")])],
  ["deleting an effect", "gm", (page, { hero }) => dialogsOf(page, hero, "effects", [action("deleteEffect")])],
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
        ["use", "give"].map((name) => `${row} ${action(name)}`),
      );
    },
  ],
  ...steps.map((step) => [`builder: ${step}`, "player", (page, world) => builderAt(page, world, step)]),
  ["builder: GM", "gm", (page, world) => builderAt(page, world, "choices")],
  [
    "builder: changing role",
    "gm",
    async (page, { hero }) => {
      await dialogsOf(page, hero, "traits", [action("build")]);
      await activate(page, ".builder .tile:nth-child(1) input");
    },
  ],
  ["party panel", "gm", (page) => activate(page, ".terminals-party").then(() => shown(page, ".party-tools"))],
  [
    "placing a phantom",
    "gm",
    async (page) => {
      await activate(page, ".terminals-party");
      await activate(page, "[data-tool=phantom]");
      await shown(page, "[name=beholder]");
      await activate(page, `#terminals-party ${action("close")}`);
    },
  ],
  [
    "quick enemy",
    "gm",
    async (page) => {
      await activate(page, ".terminals-party");
      await activate(page, action("newNpc"));
      await shown(page, "[name=plan]");
      await activate(page, `#terminals-party ${action("close")}`);
    },
  ],
  [
    "forecast",
    "gm",
    async (page) => {
      await page.evaluate(() => game.terminals.forecast().then(Boolean));
      await shown(page, ".forecast td svg");
    },
  ],
  ["house rules", "gm", (page) => menu(page, "houseRules", ".application fieldset")],
  ["own conditions", "gm", (page) => menu(page, "ownConditions", ".own-conditions")],
  [
    "a new condition",
    "gm",
    async (page) => {
      await menu(page, "ownConditions", ".own-conditions");
      await activate(page, `.own-conditions .primary${action("editCondition")}`);
      await shown(page, ".condition-editor");
      await activate(page, `.own-conditions ${action("close")}`);
    },
  ],
  ["causing a condition", "gm", (page, { hero }) => dialogsOf(page, hero, "fight", [action("inflict")])],
  ["resetting the house rules", "gm", resettingRules],
  ["starting over", "player", startingOver],
  ["self-test", "gm", (page) => menu(page, "selfTest", "#terminals-self-test")],
  [
    "self-test: passed",
    "gm",
    async (page) => {
      await menu(page, "selfTest", "#terminals-self-test");
      await activate(page, "#terminals-self-test-run");
      await page.locator("#terminals-self-test textarea").waitFor({ timeout: 90_000 });
    },
  ],
  ...["gm", "player"].map((seat) => [`tracker: ${seat}`, seat, tracker, "#combat"]),
  ...["gm", "player"].map((seat) => [
    `terminal: ${seat}`,
    seat,
    (page, { terminal, hero }) => logIn(page, terminal, hero.actor),
  ]),
  ...["files", "commands", "security"].map((tab) => [`terminal form: ${tab}`, "gm", terminalForm(tab)]),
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
  [
    "classified text",
    "gm",
    (page) => page.evaluate(readJournal, PASSAGE).then(() => activate(page, ".read-as [data-access=beta]")),
  ],
  ...["start", ...Object.keys(TOWNS)].map((name) => [`Terror Town: ${name}`, "player", townAt(name)]),
  ...["empty", "set-up", "approach", "crowd", "over"].map((name) => [`tunnel: ${name}`, "gm", tunnelAt(name)]),
  ...["dive", "trouble"].map((name) => [`tunnel: ${name}`, "player", tunnelAt(name)]),
  ["tunnel: editing", "gm", tunnelAt("trouble", true)],
  ...["gm", "player"].map((seat) => [`cards: ${seat}`, seat, cards, "#chat .message-content"]),
];
