const keyFrom = (name: string): string | undefined =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-");

export class TerminalsItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  /** An item that was created inside its actor's data skipped `_preCreate`, and has no stored key. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    if (foundry.utils.getProperty(this, "system.key") === "")
      foundry.utils.setProperty(this, "system.key", keyFrom(this.name) ?? this.id);
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (foundry.utils.getProperty(this._source, "system.key")) return;
    const keyed: object = { system: { key: keyFrom(this.name) ?? foundry.utils.randomID() } };
    this.updateSource(keyed);
  }
}
