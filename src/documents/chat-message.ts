import { speakingToken, whisperIf } from "../data/lookup.ts";
import { cardAt } from "../data/messages.ts";
import { phantomOf, seesPhantomsOf } from "../data/phantoms.ts";
import { publicName, subjectOf } from "../data/subject.ts";
import { isTemporary } from "../data/temporary.ts";
import { t } from "../i18n.ts";

type Painter = (message: ChatMessage.Implementation, element: HTMLElement) => Promise<void>;

const isInitiative = ({ _source }: { _source: object }): boolean =>
  Boolean(foundry.utils.getProperty(_source, "flags.core.initiativeRoll"));

const isLurking = (token: TokenDocument.Implementation): boolean =>
  token.hidden ||
  Boolean(phantomOf(token)) ||
  game.combats.some(({ combatants }) => combatants.some((one) => one.hidden && one.token === token));

/** A card of a phantom's own, such as the GM's damage to it. It stays one after the phantom has gone. */
function beholderOf(id: string | null): string | undefined {
  const card = cardAt(id ?? "")?.system;
  return card?.entries.find(({ subject }) => subject?.uuid === card.actor)?.subject?.phantomOf;
}

export class TerminalsChatMessage<
  SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** Draws our messages for this viewer. Set at start-up, since documents do not import apps. */
  static paint: Painter | undefined;

  /** Foundry names whoever speaks or rolls initiative, whether or not players may know the name, or that anyone is there. */
  protected override async _preCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const token = speakingToken(this);
    const subject = token?.actor && subjectOf(token.actor, token);
    const unnamed: object = {
      ...(isInitiative(this) && { flavor: t("Card.initiative") }),
      ...(isInitiative(this) && token && this.whisper.length === 0 && { whisper: whisperIf(isLurking(token)) }),
      ...(subject?.concealed && (isInitiative(this) || subject.alias) && { speaker: { alias: publicName(subject) } }),
    };
    this.updateSource(unnamed);
  }

  /** The first answer to a GM's card is the one that counts, so deleting it would be a reroll. */
  protected override async _preDelete(
    options: ChatMessage.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (user.isGM || !cardAt(String(foundry.utils.getProperty(this._source, "system.facts.answers"))))
      return super._preDelete(options, user);
    ui.notifications.warn(t("Ask.stands"));
    return false;
  }

  /** Others would be shown a placeholder for a hidden creature's initiative, and for each of the self-test's rolls. */
  override get visible(): boolean {
    const audience: readonly unknown[] = this.whisper;
    if (isTemporary(this)) return this.isAuthor;
    if (!seesPhantomsOf(beholderOf(this.id))) return false;
    return isInitiative(this) && audience.length > 0 ? this.isAuthor || audience.includes(game.user.id) : super.visible;
  }

  /** A GM writes every card, and must not see a player's private one just for that, unless it waits for an answer. */
  override get isContentVisible(): boolean {
    const audience: readonly unknown[] = this.whisper;
    if (this.type !== "card" || audience.length === 0) return super.isContentVisible;
    const card = cardAt(this.id ?? "")?.system;
    return audience.includes(game.user.id) || (game.user.isGM && card?.outcome === "waiting");
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    await TerminalsChatMessage.paint?.(this, element);
    return element;
  }
}
