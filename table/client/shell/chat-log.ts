import { asText } from "../../common/objects.ts";
import { escapeHTML, Semaphore } from "../../data/utils.ts";
import { selectOptions } from "../apps/form-inputs.ts";
import { currentMode, modeOption, modes } from "../chat-modes.ts";
import { Roll } from "../dice/roll.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { h } from "../dom.ts";
import { world } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { settings } from "../settings.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

/** Older messages stay in the world, and are not drawn. */
const BATCH_SIZE = 100;

export class ChatLog extends AbstractSidebarTab {
  static override tabName = "chat";
  /** Foundry's log is light whatever the theme (core issue 14643). */
  readonly #log = h("ol", { class: "chat-log themed theme-light" });
  readonly #scroll = h(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Chat messages" },
    this.#log,
  );
  readonly #queue = new Semaphore();

  override async _renderHTML(): Promise<HTMLElement[]> {
    this.#log.replaceChildren();
    await Promise.all(world.messages.contents.slice(-BATCH_SIZE).map((message) => this.postOne(message)));
    const { public: open, gm, blind, self } = modes();
    const choices = {
      [open]: "Rolls are public",
      [gm]: "Private to the GM",
      [blind]: "Blind: only the GM sees",
      [self]: "Only to myself",
    };
    const onchange = () => settings.set("core", modeOption(), mode.value);
    const mode: HTMLSelectElement = h(
      "select",
      { id: "chat-mode", "aria-label": "Who sees rolls", onchange },
      ...selectOptions(choices, { selected: currentMode() }),
    );
    const onkeydown = async (event: KeyboardEvent) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      await this.processMessage(input.value);
      input.value = "";
    };
    const input = h("textarea", {
      id: "chat-message",
      rows: 1,
      "aria-label": "Chat message",
      placeholder: "Say something, or /r 2d6",
      onkeydown,
    });
    return [this.#scroll, h("div", { class: "chat-form" }, mode, input)];
  }

  override async _onFirstRender(): Promise<void> {
    Hooks.on("createChatMessage", (message: ChatMessage) => this.postOne(message).then(() => this.scrollBottom()));
    Hooks.on("updateChatMessage", (message: ChatMessage) => this.updateMessage(message));
    Hooks.on("deleteChatMessage", (message: ChatMessage) => this.#queue.add(() => this.#elementOf(message)?.remove()));
    Hooks.on("clientSettingChanged", () =>
      Object.assign(this.element.querySelector("#chat-mode") ?? {}, { value: currentMode() }),
    );
  }

  #elementOf({ id }: ChatMessage): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  postOne(message: ChatMessage): Promise<void> {
    return this.updateMessage(message);
  }

  updateMessage(message: ChatMessage): Promise<void> {
    const redraw = async () => {
      const batch = world.messages.contents.slice(-BATCH_SIZE);
      if (!message.visible || !batch.includes(message)) return this.#elementOf(message)?.remove();
      const element = await message.renderHTML();
      const later = new Set<unknown>(batch.slice(batch.indexOf(message) + 1).map(({ id }) => id));
      const next = [...this.#log.children].find((drawn) => later.has(drawn.getAttribute("data-message-id"))) ?? null;
      this.#elementOf(message)?.remove();
      this.#log.insertBefore(element, next);
      if (this.#log.childElementCount > BATCH_SIZE) this.#log.firstElementChild?.remove();
    };
    return this.#queue.add(redraw).catch(console.error);
  }

  /** The log is laid out from the bottom, so it stays there by itself while cards grow. */
  scrollBottom(): void {
    this.#scroll.scrollTop = 0;
  }

  async processMessage(text: string): Promise<unknown> {
    const speaker = ChatMessage.getSpeaker();
    if (!text.trim() || !Hooks.call("chatMessage", this, text, { speaker })) return;
    const [, formula] = /^\/r(?:oll)?\s+(.+)/i.exec(text.trim()) ?? [];
    if (formula) return Roll.create(asText(formula)).toMessage({ speaker });
    return ChatMessage.create({ speaker, content: escapeHTML(text).replaceAll("\n", "<br>") });
  }
}
