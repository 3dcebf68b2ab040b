import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { violationsIn } from "../support/axe.js";
import { button, caughtUp, openSheet, openTable, setTheme, update } from "../support/index.js";
import {
  clearScreens,
  dialog,
  drop,
  expectNotice,
  expectStored,
  expectText,
  itemNames,
  makeActor,
  openOn,
  packed,
  row,
  showTab,
  source,
  type,
} from "../support/sheets.js";

let gm, player;
const field = (sheet, path) => sheet.locator(`[name="system.${path}"]`);
const firstItem = async (uuid) => `${uuid}.Item.${(await source(gm, uuid)).items[0]._id}`;

async function press(...keys) {
  for (const key of keys) await player.keyboard.press(key);
}

beforeAll(async () => {
  const table = await openTable({ generation: 14, empty: true });
  gm = await table.seat("gm", { noCanvas: true });
  player = await table.seat("player1", { noCanvas: true });
});
afterEach(() => clearScreens(gm, player));

describe("typing", () => {
  test("a blank, a word or a fraction keeps the old number", async () => {
    const uuid = await makeActor(gm, { items: ["pistol"] });
    const before = await source(gm, uuid);
    const sheet = await openSheet(player, uuid);
    const tryOn = async (input, old) => {
      for (const text of ["", "abc", "1.5"]) {
        await type(input, text);
        await expect.poll(() => input.inputValue()).toBe(old);
      }
    };
    await tryOn(field(sheet, "sanity.value"), "10");
    await tryOn(field(sheet, "adrenaline.value"), "2");
    await tryOn(sheet.getByLabel("Pistol: Rounds loaded"), "12");
    await showTab(sheet, "Set-up");
    await tryOn(field(sheet, "body.head.value"), "12");
    await type(field(sheet, "attributes.agility"), "31");
    await expectNotice(player).toMatch(/Head: HP: “abc” is not a whole number[^]*Agility: Score must be from 0 to 30/);
    await caughtUp(player, gm);
    expect(await source(gm, uuid)).toEqual(before);
  });

  test("numbers are read as people type them, and a gauge stays in bounds", async () => {
    const uuid = await makeActor(gm);
    const sheet = await openOn(player, uuid, "Set-up");
    await type(field(sheet, "sanity.value"), "−3");
    await type(field(sheet, "adrenaline.value"), "+3");
    await type(field(sheet, "baseSpeed"), " 40 ft");
    await type(field(sheet, "body.head.value"), "99");
    await type(field(sheet, "body.leftArm.max"), "0");
    await expectStored(gm, uuid, ({ system }) => system).toMatchObject({
      sanity: { value: 7, max: 10 },
      adrenaline: { value: 5, max: 2 },
      baseSpeed: 40,
      body: { head: { value: 12 }, leftArm: { value: 0, max: 0 } },
    });
    await expect.poll(() => sheet.locator(".figure [data-part]").count()).toBe(10);
  });

  test("an effect shows beside the stored value and never leaks into it", async () => {
    const uuid = await makeActor(gm, { system: { attributes: { agility: 3 } } });
    const gmSheet = await openOn(gm, uuid, "Effects");
    await button(gmSheet, "Add").click();
    await dialog(gm).getByLabel("Changes").selectOption("Agility");
    await button(dialog(gm), "Add").click();
    const sheet = await openSheet(player, uuid);
    const agility = sheet.locator("[data-attribute=agility]");
    await expectText(agility).toMatch(/4d4\s+now 4/);

    const { system } = await source(gm, uuid);
    await type(field(sheet, "attributes.charisma"), "2");
    await expectStored(gm, uuid, (actor) => actor.system).toEqual({
      ...system,
      attributes: { ...system.attributes, charisma: 2 },
    });
    expect(await field(sheet, "attributes.agility").inputValue()).toBe("3");

    await button(gmSheet, /^Turn off: ./).click();
    await expectText(agility).toMatch(/3d4$/);
    await button(gmSheet, "Delete: Agility +1").click();
    await button(dialog(gm), "Delete").click();
    await expectStored(gm, uuid, ({ effects }) => effects).toEqual([]);
  });

  test("damage that cannot be read is refused by name", async () => {
    const uuid = await firstItem(await makeActor(gm, { items: ["shotgun"] }));
    const sheet = await openSheet(player, uuid);
    await type(field(sheet, "damage"), "lots");
    await expectNotice(player).toMatch("Damage: “lots” cannot be read");
    await expect.poll(() => field(sheet, "damage").inputValue()).toBe("2d8");
    await type(field(sheet, "damage"), "3D6 + 1");
    await expectStored(gm, uuid, ({ system }) => system.damage).toBe("3D6 + 1");
  });
});

describe("a redraw that someone else causes", () => {
  test("keeps focus, caret and half-typed text", async () => {
    const uuid = await makeActor(gm);
    const sheet = await openOn(player, uuid, "Set-up");
    await field(sheet, "body.head.value").focus();
    await player.keyboard.press("ControlOrMeta+a");
    const nextRow = Array.from({ length: 9 }, () => "Tab");
    await press("9", ...nextRow, "8", ...nextRow, "7", "ArrowLeft");
    await update(gm, uuid, { "system.sanity.value": 4 });
    await sheet.getByText("Irrational Fear.").waitFor();
    expect((await source(gm, uuid)).system.body.torso.value).toBe(20);
    await press("1", "Tab");
    await expectStored(gm, uuid, ({ system }) => system.body).toMatchObject({
      head: { value: 9 },
      throat: { value: 8 },
      torso: { value: 17 },
    });
  });

  test("keeps the tab, the scroll position and expanded rows", async () => {
    const junk = Array.from({ length: 39 }, (_, n) => ({ name: `Junk ${n}`, type: "gear" }));
    const gun = { name: "Old gun", type: "firearm", system: { ammunition: "shot", loaded: { value: 0, max: 6 } } };
    const shot = { name: "Shot", type: "ammunition", system: { key: "shot", loose: true } };
    const uuid = await makeActor(gm, { items: [...junk, gun, shot] });
    const sheet = await openOn(player, uuid, "Inventory");
    await expectText(sheet.locator(".page:visible")).toMatch(/Slots 40\/6[^]*Overloaded/);
    await row(sheet, "Old gun").locator(".title").click();
    await sheet.locator(".details").waitFor();
    await button(sheet, "Reload: Old gun").click();
    await expect.poll(() => sheet.getByLabel("Old gun: Rounds loaded").inputValue()).toBe("6");
    const scrolled = () => sheet.locator(".page:visible").evaluate(({ scrollTop }) => scrollTop);
    const before = await scrolled();
    expect(before).toBeGreaterThan(1000);
    await update(gm, uuid, { "system.body.leftLeg.value": 3 });
    await sheet.getByText("Limping.").waitFor();
    expect(await scrolled()).toBe(before);
    expect(await sheet.locator(".details").count()).toBe(1);
  });

  test("keeps an open editor", async () => {
    const uuid = await makeActor(gm);
    const sheet = await openOn(player, uuid, "Notes");
    await button(sheet, "Edit text").click();
    await player.keyboard.type("Born ");
    await update(gm, uuid, { "system.body.leftLeg.value": 3 });
    await sheet.getByText("Limping.").waitFor();
    await player.keyboard.type("here");
    await press("Tab");
    await expectStored(gm, uuid, ({ system }) => system.biography).toBe("Born here");
  });
});

describe("secrets", () => {
  test("a GM's note reaches neither the player's sheets nor the chat, and survives their edits", async () => {
    const system = { description: '<p>Plain</p><section class="secret">Hidden</section>', gmNotes: "<p>Cursed</p>" };
    const uuid = await makeActor(gm, {
      system: { gmNotes: "<p>Cursed</p>" },
      items: [{ name: "<b>Axe</b>", type: "melee", system }],
    });
    const item = await firstItem(uuid);
    const sheet = await openSheet(player, uuid);
    await row(sheet, "<b>Axe</b>").locator(".title").click();
    await button(sheet, "Post to chat").click();
    await expectText(player.locator("#chat .posted")).toMatch(/^<b>Axe<\/b>[^]*Plain$/i);
    await type(field(sheet, "sanity.value"), "7");
    const kept = { sanity: { value: 7 }, gmNotes: "<p>Cursed</p>" };
    await expectStored(gm, uuid, (actor) => actor.system).toMatchObject(kept);
    await button(sheet, "Edit").click();
    await type(field(player.locator(".record"), "reach"), "10");
    await expectStored(gm, item, (axe) => axe.system).toMatchObject({ reach: 10, gmNotes: "<p>Cursed</p>" });
    expect(await player.content()).not.toContain("Cursed");
    await expectText(await openSheet(gm, item)).toMatch("Cursed");
  });

  test("a limited view shows the biography and no statistics", async () => {
    const sheet = await openSheet(
      player,
      await makeActor(gm, { level: 1, items: ["pistol"], system: { biography: "<p>Night shift</p>" } }),
    );
    expect(await sheet.innerText()).toMatch("Night shift");
    expect(await sheet.innerHTML()).not.toMatch(/Pistol|Sanity|Agility/);
  });

  test("an observer can look at every tab and change nothing", async () => {
    const sheet = await openOn(player, await makeActor(gm, { level: 2, items: ["pistol"] }), "Inventory");
    await row(sheet, "Pistol").locator(".title").click();
    await sheet.locator(".details").waitFor();
    expect(
      await sheet.locator(".sheet-root :is(input, button):enabled:not([data-viewing], [data-viewing] *)").count(),
    ).toBe(0);
  });
});

describe("drag and drop", () => {
  test("an item dropped on its own sheet adds nothing, and one from a pack adds one", async () => {
    const uuid = await makeActor(gm, { items: ["pistol"] });
    const sheet = await openSheet(player, uuid);
    await type(sheet.getByLabel("Pistol: Rounds loaded"), "5");
    await row(sheet, "Pistol").dragTo(sheet.locator(".conditions"), { sourcePosition: { x: 10, y: 15 } });
    await player.evaluate(async (id) => {
      for (let redraws = 0; redraws < 10; redraws++) await fromUuidSync(id).sheet.render();
    }, uuid);
    await drop(sheet.locator(".conditions"), await packed(player, "riot-vest"));
    await expectStored(gm, uuid, itemNames).toEqual(["Pistol", "Riot vest"]);
    await row(sheet, "Riot vest").waitFor();
    expect((await source(gm, await firstItem(uuid))).system.loaded.value).toBe(5);
  });

  test("a drop never puts a second worn piece on a part", async () => {
    const vest = { name: "Vest", type: "armor", system: { equipped: true } };
    const uuid = await makeActor(gm, { items: [vest] });
    const spare = await gm.evaluate(async (data) => (await Item.create(data)).uuid, vest);
    await drop((await openSheet(gm, uuid)).locator(".conditions"), spare);
    await expectStored(gm, uuid, ({ items }) => items.map(({ system }) => system.equipped)).toEqual([true, false]);
  });

  test("an item from another actor moves", async () => {
    const [from, to] = [await makeActor(gm, { items: ["knife"] }), await makeActor(gm)];
    await drop((await openSheet(player, to)).locator(".conditions"), await firstItem(from));
    await expectStored(gm, to, itemNames).toEqual(["Knife"]);
    await expectStored(gm, from, itemNames).toEqual([]);
  });

  test("attributes and weapons can be dragged, and a weapon announces that it is pointed at", async () => {
    const uuid = await makeActor(gm, { items: ["pistol"] });
    const sheet = await openSheet(player, uuid);
    const dragged = (locator) =>
      locator.evaluate((element) => {
        const dataTransfer = new DataTransfer();
        element.dispatchEvent(new DragEvent("dragstart", { dataTransfer, bubbles: true }));
        return JSON.parse(dataTransfer.getData("text/plain"));
      });
    expect(await dragged(sheet.locator("[data-attribute=agility]"))).toEqual({
      type: "terminals.check",
      actor: uuid,
      attribute: "agility",
    });
    expect(await dragged(row(sheet, "Pistol"))).toEqual({ type: "Item", uuid: await firstItem(uuid) });

    await sheet.locator(".masthead").hover();
    await player.evaluate(() => {
      window.hovered = [];
      Hooks.on("terminals.weaponHover", (_actor, weapon) => window.hovered.push(weapon?.name ?? null));
    });
    await row(sheet, "Pistol").hover();
    await sheet.locator(".masthead").hover();
    await button(sheet, "Attack: Pistol").focus();
    await clearScreens(player);
    expect(await player.evaluate(() => window.hovered)).toEqual(["Pistol", null, "Pistol", null]);
  });

  test("a GM writes a role by dropping items on it", async () => {
    const uuid = await gm.evaluate(async () => (await Item.create({ name: "Janitor", type: "role" })).uuid);
    const [knife, spear, stealth, agent] = await Promise.all(
      ["knife", "spear", "stealth", "agent"].map((key) => packed(gm, key)),
    );
    const sheet = await openSheet(gm, uuid);
    await drop(sheet.locator(".fresh"), knife);
    await drop(sheet.locator("[data-grant='0']"), spear);
    await expectText(sheet.locator("[data-grant='0']")).toMatch(/One of\s+Knife\s+Spear/);
    await sheet.getByLabel("Add…").selectOption("Stealth");
    await expectStored(gm, uuid, ({ system }) => system.grants).toEqual([
      { options: [knife, spear] },
      { options: [stealth] },
    ]);
    await drop(sheet.locator(".fresh"), agent);
    await expectNotice(gm).toMatch("Janitor cannot grant Agent");
    await button(sheet, "Delete: Stealth").click();
    await expectStored(gm, uuid, ({ system }) => system.grants).toEqual([{ options: [knife, spear] }]);
  });
});

describe("the look", () => {
  test("a row shows its item's picture, whatever marks are in the path", async () => {
    const img = `systems/terminals/assets/icons/hound.svg?O'Hara (1) ");color:red;".svg`;
    const uuid = await makeActor(gm, { items: [{ name: "Bat", type: "melee", img }] });
    const picture = row(await openSheet(player, uuid), "Bat").locator(".picture");
    const style = await picture.evaluate(({ style }) => [style.length, style.backgroundImage]);
    expect(style).toEqual([1, `url(${JSON.stringify(img)})`]);
  });

  const violations = () => violationsIn(gm, ".terminals .window-content");
  const ONE_OF_EACH = [
    "pistol",
    "knife",
    "riot-vest",
    "pistol-magazine",
    "bandage",
    "aim",
    "archivist",
    "cognitohazard-host",
  ];

  test("every tab and item sheet is accessible", { timeout: 90_000 }, async () => {
    const system = { sanity: { value: 2 }, body: { leftArm: { value: 0 }, torso: { value: 15 } } };
    const uuid = await makeActor(gm, { type: "npc", items: ONE_OF_EACH, system });
    const sheet = await openSheet(gm, uuid);
    for (const tab of ["Fight", "Inventory", "Traits", "Effects", "Set-up", "Notes"]) {
      await showTab(sheet, tab);
      expect(await violations()).toEqual([]);
    }
    await clearScreens(gm);
    for (const { _id } of (await source(gm, uuid)).items) await openSheet(gm, `${uuid}.Item.${_id}`);
    expect(await violations()).toEqual([]);
  });

  test.each([
    ["light", "dark"],
    ["dark", "light"],
  ])("a %s sheet keeps its own readable colours on a %s interface", async (own, other) => {
    await setTheme(gm, other, other);
    const sheet = await openSheet(gm, await makeActor(gm));
    const { background, ratios, parts } = await sheet.evaluate((element, theme) => {
      element.classList.add("themed", `theme-${theme}`);
      const luminance = (colour) => {
        const probe = element.appendChild(Object.assign(document.createElement("i"), { style: `color: ${colour}` }));
        const channels = getComputedStyle(probe).color.match(/\d+/g);
        probe.remove();
        const [r, g, b] = channels.map((value) =>
          value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
        );
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
      };
      const of = (names) => names.map((name) => luminance(`var(--tm-${name})`));
      const grounds = of(["paper", "panel", "wash"]);
      return {
        background: luminance(getComputedStyle(element.querySelector(".sanity input")).backgroundColor),
        parts: [...element.querySelectorAll(".part-name, .part-numbers b")].map((text) => {
          const ink = luminance(getComputedStyle(text).color);
          return Math.max(ink / grounds[0], grounds[0] / ink);
        }),
        ratios: of(["ink", "dim", "accent", "warn", "harm", "mind"]).flatMap((ink) =>
          grounds.map((ground) => Math.max(ink / ground, ground / ink)),
        ),
      };
    }, own);
    expect(background > 0.5).toBe(own === "light");
    expect(parts).toHaveLength(2 * 11);
    expect(Math.min(...ratios, ...parts)).toBeGreaterThanOrEqual(4.5);
  });

  test("all that a fight needs is in view at once, within 720 px", async () => {
    const sheet = await openSheet(player, await makeActor(gm, { items: ["assault-rifle", "pistol", "knife"] }));
    const frame = await sheet.boundingBox();
    expect(frame.height).toBeLessThanOrEqual(720);
    const needed = await sheet.locator(".part, .attribute, .meter, .threats, [data-action^=attack]").all();
    expect(needed).toHaveLength(11 + 6 + 2 + 1 + 4);
    for (const element of needed) {
      const { y, height } = await element.boundingBox();
      expect(y + height).toBeLessThan(frame.y + frame.height);
    }
  });
});
