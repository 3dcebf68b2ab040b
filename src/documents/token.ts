import { nameAmong } from "../rules/creature/copies.ts";

type Bar = TokenDocument["getBarAttribute"];

/** Pictures that this viewer is shown in place of a token's own. They are prepared data, and never stored. */
const pictures = new WeakMap<object, string | undefined>();

export const picturePut = (token: TokenDocument.Implementation): string | undefined => pictures.get(token);

function wear(token: Pick<TokenDocument.Implementation, "texture" | "ring">): void {
  const picture = pictures.get(token);
  if (!picture) return;
  token.texture.src = picture;
  // A ring has a picture and colours of its own.
  token.ring.enabled = false;
}

/** With no picture, the token gets its own back. That is done each time, since a move can write a former one into it. */
export function putPicture(token: TokenDocument.Implementation, picture: string | undefined): void {
  if (!picture && !pictures.has(token)) return;
  pictures.set(token, picture);
  if (picture) wear(token);
  else token.reset();
}

type Placed = Pick<TokenDocument.Implementation, "actorId" | "actorLink" | "name">;

/** Each drag from a compendium makes a new actor. Those of one source are one kind, until they are renamed. */
export function kindOf({ actorId }: { actorId: string | null }): string | null {
  const actor = game.actors.get(actorId ?? "");
  return actor?._stats.compendiumSource ? `${actor._stats.compendiumSource} ${actor.name}` : actorId;
}

/** Unlinked tokens of one kind of creature. */
export const areCopies = (one?: Placed | null, other?: Placed | null): boolean =>
  Boolean(one?.actorId && other && !one.actorLink && !other.actorLink && kindOf(one) === kindOf(other));

/** The tokens so far of each placing, which are not on the scene yet. */
const placings = new WeakMap<object, Placed[]>();

export class TerminalsToken extends TokenDocument {
  /** Foundry's own numbering is off by default, and gives tokens that are placed together one number. */
  protected override async _preCreate(
    data: TokenDocument.CreateData,
    options: TokenDocument.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const earlier = placings.get(options) ?? [];
    const copies = [...(this.parent?.tokens ?? []), ...earlier].filter((other) => areCopies(this, other));
    const name = nameAmong(
      this.name,
      copies.map((other) => other.name),
    );
    if (name !== this.name) this.updateSource({ name });
    placings.set(options, [...earlier, this]);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    wear(this);
  }

  /** Foundry locks the bar of a derived value. The actor turns an edit of this one into damage or healing. */
  override getBarAttribute(...request: Parameters<Bar>): ReturnType<Bar> {
    const bar = super.getBarAttribute(...request);
    return bar?.attribute === "health" ? { ...bar, editable: true } : bar;
  }
}
