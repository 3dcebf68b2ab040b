type Bar = TokenDocument["getBarAttribute"];

export class TerminalsToken extends TokenDocument {
  /** Foundry locks the bar of a derived value. The actor turns an edit of this one into damage or healing. */
  override getBarAttribute(...request: Parameters<Bar>): ReturnType<Bar> {
    const bar = super.getBarAttribute(...request);
    return bar?.attribute === "health" ? { ...bar, editable: true } : bar;
  }
}
