export class TerminalsItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (foundry.utils.getProperty(this, "system.key")) return;
    const key =
      this.name
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-") ?? foundry.utils.randomID();
    const keyed: object = { system: { key } };
    this.updateSource(keyed);
  }
}
