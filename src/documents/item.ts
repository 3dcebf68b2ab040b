import { checkImported } from "../data/check-import.ts";
import { bundleOf, noteGrants, unbundle } from "./granted.ts";

const PICTURES: Record<string, string> = {
  firearm: "systems/terminals/assets/icons/pistol-gun.svg",
  melee: "systems/terminals/assets/icons/bowie-knife.svg",
  armor: "systems/terminals/assets/icons/kevlar-vest.svg",
  ammunition: "systems/terminals/assets/icons/ammo-box.svg",
  gear: "systems/terminals/assets/icons/toolbox.svg",
  specialty: "systems/terminals/assets/icons/skills.svg",
  role: "systems/terminals/assets/icons/id-card.svg",
  ability: "systems/terminals/assets/icons/aura.svg",
};

const keyFrom = (name: string): string | undefined =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-");

/** Foundry calls an item that was given no name by its type: "Gear", then "Gear (2)". Such a name identifies nothing. */
const isUnnamed = (name: string, type: string): boolean =>
  name.replace(/ \(\d+\)$/, "") === game.i18n.localize(`TYPES.Item.${type}`);

export class TerminalsItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = PICTURES[data.type];
    return img ? { img } : super.getDefaultArtwork(data);
  }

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
    const named = !isUnnamed(this.name, this.type) && keyFrom(this.name);
    const keyed: object = { system: { key: named || `${this.type}-${foundry.utils.randomID().toLowerCase()}` } };
    this.updateSource(keyed);
  }

  /** A key that came from the old name is stored, so that it survives the new one. */
  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    const keyIn = (data: object): unknown => foundry.utils.getProperty(data, "system.key");
    if (changed.name && keyIn(this._source) === "" && !keyIn(changed))
      foundry.utils.setProperty(changed, "system.key", keyIn(this));
    return super._preUpdate(changed, options, user);
  }

  protected override async _preDelete(...request: Parameters<Item["_preDelete"]>): Promise<boolean | void> {
    await noteGrants(this);
    return super._preDelete(...request);
  }

  override exportToJSON(...options: Parameters<Item["exportToJSON"]>): void {
    const bundle = bundleOf(this);
    const changes: object = { flags: { terminals: { bundle } } };
    super.exportToJSON.apply(bundle.length > 0 ? this.clone(changes, { keepId: true }) : this, options);
  }

  override async importFromJSON(json: string): Promise<this> {
    const source: unknown = JSON.parse(json);
    const flags: { bundle?: unknown } = Object(foundry.utils.getProperty(Object(source), "flags.terminals"));
    const { bundle } = flags;
    delete flags.bundle;
    for (const one of [source, bundle].flat()) checkImported("Item", one);
    await unbundle(bundle);
    return super.importFromJSON(JSON.stringify(source));
  }
}
