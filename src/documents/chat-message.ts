import { cardAt } from "../data/messages.ts";
import { isTemporary } from "../data/temporary.ts";

type Painter = (message: ChatMessage.Implementation, element: HTMLElement) => Promise<void>;

export class TerminalsChatMessage<
  SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** Draws our messages for this viewer. Set at start-up, since documents do not import apps. */
  static paint: Painter | undefined;

  /** Others would be shown a placeholder for each of the self-test's private rolls. */
  override get visible(): boolean {
    return isTemporary(this) ? this.isAuthor : super.visible;
  }

  /** A GM writes every card, and must not see a player's private one just for that, unless it waits for an answer. */
  override get isContentVisible(): boolean {
    const audience: readonly unknown[] = this.whisper;
    if (this.type !== "card" || audience.length === 0) return super.isContentVisible;
    const card = cardAt(this.id ?? "")?.system;
    return audience.includes(game.user.id) || (game.user.isGM && card?.state === "waiting" && !card.unfinished);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    await TerminalsChatMessage.paint?.(this, element);
    return element;
  }
}
