type Bar = TokenDocument["getBarAttribute"];

/** Pictures that this viewer is shown in place of a token's own. They are prepared data, and never stored. */
const pictures = new WeakMap<object, string>();

export const picturePut = (token: TokenDocument.Implementation): string | undefined => pictures.get(token);

function wear(token: Pick<TokenDocument.Implementation, "texture" | "ring">): void {
  const picture = pictures.get(token);
  if (!picture) return;
  token.texture.src = picture;
  // A ring has a picture and colours of its own.
  token.ring.enabled = false;
}

/** With no picture, the token gets its own back. */
export function putPicture(token: TokenDocument.Implementation, picture: string | undefined): void {
  if (picture) pictures.set(token, picture);
  else if (pictures.delete(token)) token.reset();
  wear(token);
}

export class TerminalsToken extends TokenDocument {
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
