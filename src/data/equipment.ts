import type { AnyMutableObject } from "fvtt-types/utils";
import { PARTS } from "../rules/creature/parts.ts";
import { SIZES, type Burden } from "../rules/creature/carrying.ts";
import type { Armor } from "../rules/creature/harm.ts";
import { passiveOutcomes } from "../rules/powers/outcomes/passive.ts";
import { CLEARANCES } from "../rules/terminal/terminal.ts";
import { choice, fields, flag, gauge, whole } from "./fields.ts";
import { turnEffectIntoPowers } from "./format-2/powers.ts";
import { itemSchema } from "./item.ts";
import { powersOn } from "./powers.ts";

function armorSchema() {
  return {
    ...itemSchema(),
    size: choice(["light", "heavy"], "light"),
    covers: new fields.ArrayField(choice(PARTS, "torso"), { initial: () => ["torso" as const] }),
    reduction: whole(0),
    durability: gauge(3),
    equipped: flag(),
    layered: flag(),
    extraMagazines: whole(0),
    nightVision: flag(),
  };
}

export class ArmorModel extends foundry.abstract.TypeDataModel<ReturnType<typeof armorSchema>, Item.Implementation> {
  static override defineSchema = armorSchema;

  get burden(): Burden {
    return this.equipped ? { size: "none", extraMagazines: this.extraMagazines } : { size: this.size };
  }

  get armor(): Armor {
    const { covers, reduction, durability, layered } = this;
    return { id: this.parent.uuid, name: this.parent.name, covers, reduction, durability: { ...durability }, layered };
  }
}

function gearSchema() {
  return {
    ...itemSchema(),
    size: choice(SIZES, "light"),
    /** Switched on or worn, for a power that holds only then. */
    equipped: flag(),
    consumed: flag(),
    /** Any level makes it a keycard. */
    access: choice(CLEARANCES, "none"),
  };
}

export class GearModel extends foundry.abstract.TypeDataModel<ReturnType<typeof gearSchema>, Item.Implementation> {
  static override defineSchema = gearSchema;

  static override migrateData(source: AnyMutableObject) {
    return super.migrateData(turnEffectIntoPowers(source, "gear"));
  }

  /** Gear that is worn for its dice takes no room. */
  get burden(): Burden {
    const powers = powersOn({ uuid: "", name: "", type: "gear", system: this });
    const worn = this.equipped && passiveOutcomes(powers, "dice").length > 0;
    return { size: worn ? "none" : this.size };
  }
}
