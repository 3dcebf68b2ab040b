import { repaint } from "../apps/chat/repaint.ts";
import type { Card } from "../data/messages.ts";
import { sheetOf } from "./content.ts";
import { expectEqual, expectSoon, made } from "./expect.ts";
import { makeCreature, named } from "./stage.ts";

/** What every window of ours relies on Foundry for, tried on one sheet. */
export async function useWindow(): Promise<void> {
  const actor = await makeCreature("window", 0, []);
  const sheet = sheetOf(actor);
  const control = (selector: string) => made(selector, sheet.element.querySelector<HTMLInputElement>(selector));
  try {
    await sheet.render({ force: true });
    const [box, typed] = [control("input[name=name]"), named("typed")];
    box.focus();
    box.value = typed;
    await sheet.render();
    expectEqual("_replaceHTML", control("input[name=name]").value, typed);
    box.dispatchEvent(new Event("change", { bubbles: true }));
    await expectSoon("_onChangeForm", () => actor.name, typed);

    const button = control("[data-action=tab]:last-child");
    button.focus();
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    await expectSoon("changeTab", () => button.ariaPressed, "true");
    expectEqual("game.keyboard.hasFocus", game.keyboard.hasFocus, false);
  } finally {
    await sheet.close({ animate: false });
  }
}

/** A link is brought to life only once it is on the page. */
export async function enrichText(): Promise<void> {
  const text = "<p>[[/check agility]] [[/classified alpha]]Code[[/classified]]</p>";
  const innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(text);
  const page = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true, innerHTML }));
  try {
    expectEqual("CONFIG.ux.TextEditor", page.querySelector(".classified")?.textContent, "Code");
    const link = made("enricher", page.querySelector<HTMLElement>("a[data-inline=check]"));
    await expectSoon("onRender", () => typeof link.onclick, "function");
  } finally {
    page.remove();
  }
}

/** The test's cards are whispers to this user. The one between others is never posted. */
export async function checkWhispers(card: Card): Promise<void> {
  const others = { author: foundry.utils.randomID(), whisper: [foundry.utils.randomID()] };
  expectEqual("ChatMessage#visible", new ChatMessage.implementation(others).visible, false);
  expectEqual("ChatMessage#whisper", card.whisper.join(), game.user.id);

  const drawn = () => ui.chat?.element.querySelectorAll(`[data-message-id="${card.id}"] .terminals.card`) ?? [];
  await expectSoon("ui.chat", () => drawn().length, 1);
  const [before] = drawn();
  repaint(card);
  await expectSoon("ui.chat.updateMessage", () => !before?.isConnected && drawn().length, 1);
}
