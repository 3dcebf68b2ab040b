import { asText, type Data } from "../../common/objects.ts";
import { host } from "../../data/host.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { canvas } from "../canvas/state.ts";
import { currentMode, modeOption, modes } from "../chat-modes.ts";
import { Roll } from "../dice/roll.ts";
import { cleanHTML, h, iconButton, parseHTML } from "../dom.ts";
import { game, world } from "../game.ts";
import { Hooks } from "../hooks.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

type Speaker = Record<"scene" | "actor" | "token", string | null> & { alias?: string };

export function applyMode(data: Data, given?: string): Data {
  const mode = !given || given === "roll" ? currentMode() : given;
  const { gm, blind, self } = modes();
  if (![...Object.values(modes()), ...(host.generation >= 14 ? ["ic"] : [])].includes(mode)) {
    throw new Error(`"${mode}" is not a chat mode of v${host.generation}.`);
  }
  const chosen: unknown[] = Array.isArray(data.whisper) ? data.whisper : [];
  const toGMs = chosen.length ? chosen : ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  const whisper = mode === self ? [game.user.id] : mode === gm || mode === blind ? toGMs : [];
  return Object.assign(data, { whisper, blind: mode === blind });
}

export class ChatMessage extends ClientDocument {
  static override documentName = "ChatMessage" as const;
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static getWhisperRecipients(name: string): User[] {
    if (/^(gm|dm)$/i.test(name)) return world.users.filter((user) => user.isGM);
    if (/^players$/i.test(name)) return world.users.players;
    const isCalled = (other?: string) => other?.toLowerCase() === name.toLowerCase();
    return world.users.filter((user) => isCalled(user.name) || isCalled(user.character?.name));
  }

  static getSpeaker(who: { actor?: Actor | null; token?: TokenDocument | null; alias?: string } = {}): Speaker {
    const onScene = () => who.actor?.getDependentTokens({ linked: true }).find(({ rendered }) => rendered);
    const token = who.token ?? (who.actor ? (who.actor.token ?? onScene()) : canvas.tokens?.controlled[0]?.document);
    const actor = who.actor ?? (token ? token.actor : game.user.character);
    const alias = who.alias ?? token?.name ?? actor?.name ?? game.user.name;
    const scene = token?.parent ?? world.scenes.viewed;
    return { scene: scene?.id ?? null, token: token?.id ?? null, actor: actor?.id ?? null, alias };
  }

  static getSpeakerActor(speaker: Speaker): Actor | null {
    return world.scenes.get(speaker.scene)?.tokens.get(speaker.token)?.actor ?? world.actors.get(speaker.actor) ?? null;
  }

  override prepareDerivedData(): void {
    const stored: unknown = this._source.rolls;
    this.rolls = Array.isArray(stored) ? stored.map((json) => Roll.fromJSON(asText(json))) : [];
  }
  override getUserLevel(user: User = game.user): number {
    return this.author === user ? 3 : 0;
  }

  get alias(): string {
    return this.speaker.alias || this.speakerActor?.name || (this.author?.name ?? "");
  }
  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  get isAuthor(): boolean {
    return this.author === game.user;
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }
  /** Everyone sees a placeholder for a private roll, and a GM is not shown others' whispers (core issue 9888). */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(asText(game.user.id));
  }
  get isContentVisible(): boolean {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(asText(game.user.id)) || (this.isAuthor && !this.blind);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.rolls.some((roll) => !roll._evaluated)) throw new Error("The rolls of a message must be evaluated.");
    const other = host.generation >= 14 ? "rollMode" : "messageMode";
    if (options[other]) throw new Error(`The option "${other}" does not belong to v${host.generation}.`);
    const mode = asText(options[modeOption()]);
    if (mode) this.updateSource(applyMode({ whisper: this.whisper }, mode));
  }

  async #body(): Promise<string> {
    const isPrivate = !this.isContentVisible;
    if (isPrivate && !this.isRoll) return "???";
    const showsRolls = this.isRoll && (isPrivate || !parseHTML(this.content).childElementCount);
    if (showsRolls) return (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate })))).join("");
    return TextEditor.implementation.enrichHTML(cleanHTML(this.content), {
      secrets: this.speakerActor?.isOwner ?? game.user.isGM,
    });
  }

  async renderHTML(_options: Data = {}): Promise<HTMLElement> {
    const shown = this.isContentVisible;
    const recipients = this.whisper.map((id) => world.users.get(id)?.name).join(", ");
    const flavor = shown ? parseHTML(cleanHTML(this.flavor)) : `${this.author?.name} rolled in private.`;
    const classes = ["chat-message message flexcol", recipients && "whisper", this.blind && "blind"].filter(Boolean);
    const metadata = h(
      "span",
      { class: "message-metadata" },
      h(
        "time",
        { class: "message-timestamp" },
        new Date(this.timestamp).toLocaleTimeString([], { timeStyle: "short" }),
      ),
      game.user.isGM && iconButton("Delete message", "trash", () => this.delete()),
    );
    const header = h(
      "header",
      { class: "message-header flexrow" },
      h("h4", { class: "message-sender" }, shown ? this.alias : this.author?.name),
      metadata,
      recipients && h("span", { class: "whisper-to" }, `To: ${recipients}`),
      (this.flavor || !shown) && h("span", { class: "flavor-text" }, flavor),
    );
    const content = h("div", { class: "message-content" }, parseHTML(await this.#body()));
    const element = h("li", { class: classes.join(" "), "data-message-id": this.id }, header, content);
    Hooks.callAll("renderChatMessageHTML", this, element, { message: this.toObject() });
    return element;
  }
}
