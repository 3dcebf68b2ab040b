import { messageOf } from "../../common/objects.ts";
import { escapeHTML, Semaphore } from "../../data/utils.ts";
import { selectOptions } from "../apps/form-inputs.ts";
import { currentMode, modeOption, modes } from "../chat-modes.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { button, h } from "../dom.ts";
import { world } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { settings } from "../settings.ts";
import { postTyped } from "./chat-commands.ts";
import { dismissPopUp, dismissPopUps, popUp, redrawPopUp } from "./chat-popups.ts";
import { notifications } from "./notifications.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

/** Older messages are drawn a batch at a time, when the reader scrolls up to them. */
const BATCH_SIZE = 100;

const idOf = (element: Element) => element.getAttribute("data-message-id");

function modeList(): HTMLElement {
  const { public: open, gm, blind, self } = modes();
  const choices = {
    [open]: "Rolls are public",
    [gm]: "Private to the GM",
    [blind]: "Blind: only the GM sees",
    [self]: "Only to myself",
  };
  const onchange = () => settings.set("core", modeOption(), list.value);
  const list: HTMLSelectElement = h(
    "select",
    { id: "chat-mode", "aria-label": "Who sees rolls", onchange },
    ...selectOptions(choices, { selected: currentMode() }),
  );
  return list;
}

/** What could not be sent stays in the box. */
function chatBox(send: (text: string) => Promise<unknown>): HTMLElement {
  const onkeydown = async (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    const text = box.value;
    box.value = "";
    await send(text).catch((error: unknown) => {
      box.value ||= text;
      notifications.warn(escapeHTML(messageOf(error)));
    });
  };
  const box = h("textarea", {
    id: "chat-message",
    rows: 1,
    "aria-label": "Chat message",
    placeholder: "Say something, /r 2d6 or /w gm …",
    onkeydown,
  });
  return box;
}

export class ChatLog extends AbstractSidebarTab {
  static override tabName = "chat";
  /** Foundry's log is light whatever the theme (core issue 14643). */
  readonly #log = h("ol", { class: "chat-log themed theme-light" });
  readonly #older = button("Show older messages", () => this.#showOlder());
  /** Laid out from the bottom, so that it stays there by itself while cards grow. */
  readonly #scroll = h(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Chat messages" },
    h("div", {}, this.#older, this.#log),
  );
  readonly #topInView = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && void this.#showOlder());
  readonly #queue = new Semaphore();
  /** How many of the latest messages the log reaches back to. */
  #reach = BATCH_SIZE;

  override async _renderHTML(): Promise<HTMLElement[]> {
    this.#log.replaceChildren();
    this.#reachBack(BATCH_SIZE);
    await Promise.all(this.#inReach.map((message) => this.postOne(message)));
    const box = chatBox((text) => this.processMessage(text));
    return [this.#scroll, h("div", { class: "chat-form" }, modeList(), box)];
  }

  override async _onFirstRender(): Promise<void> {
    this.#topInView.observe(this.#older);
    Hooks.on("changeSidebarTab", () => this.active && this.#queue.add(dismissPopUps));
    Hooks.on("createChatMessage", (message: ChatMessage) => this.#receive(message));
    Hooks.on("updateChatMessage", (message: ChatMessage) =>
      message.visible ? this.updateMessage(message) : this.#erase(message),
    );
    Hooks.on("deleteChatMessage", (message: ChatMessage) => this.#erase(message));
    Hooks.on("clientSettingChanged", () =>
      Object.assign(this.element.querySelector("#chat-mode") ?? {}, { value: currentMode() }),
    );
  }

  get #inReach(): ChatMessage[] {
    return world.messages.contents.slice(-this.#reach);
  }
  #elementOf({ id }: ChatMessage): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  #reachBack(count: number): void {
    this.#reach = count;
    this.#older.hidden = world.messages.size <= count;
    const kept = new Set(this.#inReach.map(({ id }) => id));
    for (const element of this.#log.querySelectorAll(":scope > *")) if (!kept.has(idOf(element))) element.remove();
  }

  async #showOlder(): Promise<void> {
    this.#topInView.unobserve(this.#older);
    this.#reachBack(this.#reach + BATCH_SIZE);
    const missing = this.#inReach.filter((message) => !this.#elementOf(message)).reverse();
    await Promise.all(missing.map((message) => this.postOne(message)));
    // If none of them was for this reader, the top is still in view, and the next batch follows.
    this.#topInView.observe(this.#older);
  }

  /** A user's own message takes the log to the bottom, whatever they were reading (core issue 13202). */
  async #receive(message: ChatMessage): Promise<void> {
    const follows = message.isAuthor && message.visible;
    const staysBack = !follows && this.#reach > BATCH_SIZE && this.#scroll.scrollTop < -1;
    this.#reachBack(staysBack ? this.#reach + 1 : BATCH_SIZE);
    const drawings = [this.postOne(message)];
    const isUnread = () => !this.active && message.visible;
    if (isUnread()) drawings.push(this.#queue.add(() => (isUnread() ? popUp(message) : undefined)));
    await Promise.all(drawings);
    if (follows) this.scrollBottom();
  }

  #erase(message: ChatMessage): Promise<void> {
    return this.#queue.add(() => {
      this.#elementOf(message)?.remove();
      dismissPopUp(message);
    });
  }

  async postOne(message: ChatMessage): Promise<void> {
    if (message.visible) await this.#draw(message, () => this.#inReach);
  }

  /** This posts any message that is not in the log: an old one, or one that is not for this user (core issue 14429). */
  updateMessage(message: ChatMessage): Promise<void> {
    return this.#draw(message, () => world.messages.contents);
  }

  #draw(message: ChatMessage, drawable: () => ChatMessage[]): Promise<void> {
    const askedAt = performance.now();
    const redraw = async () => {
      await redrawPopUp(message, askedAt);
      if (!drawable().includes(message)) return;
      const element = await message.renderHTML();
      const shown = drawable();
      this.#elementOf(message)?.remove();
      if (!shown.includes(message)) return;
      const later = new Set(shown.slice(shown.indexOf(message) + 1).map(({ id }) => id));
      this.#log.insertBefore(element, [...this.#log.children].find((drawn) => later.has(idOf(drawn))) ?? null);
    };
    return this.#queue.add(redraw).catch(console.error);
  }

  scrollBottom(): void {
    this.#scroll.scrollTop = 0;
  }

  async processMessage(text: string): Promise<unknown> {
    const speaker = ChatMessage.getSpeaker();
    if (text.trim() && Hooks.call("chatMessage", this, text, { speaker })) return postTyped(text, speaker);
    return undefined;
  }
}
