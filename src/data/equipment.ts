import { GEAR_EFFECTS } from "../rules/abilities.ts";
import { ATTRIBUTES } from "../rules/basics.ts";
import { PARTS } from "../rules/creature/body.ts";
import { SIZES, type Burden } from "../rules/creature/carrying.ts";
import type { Armor } from "../rules/creature/harm.ts";
import { choice, fields, flag, gauge, whole } from "./fields.ts";
import { itemSchema } from "./item.ts";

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
    return { name: this.parent.name, covers, reduction, durability: { ...durability }, layered };
  }
}

function gearSchema() {
  return {
    ...itemSchema(),
    size: choice(SIZES, "light"),
    effect: choice(GEAR_EFFECTS, "none"),
    /** Points restored, feet lit, bonus dice or slots, as the effect has it. */
    amount: whole(0),
    /** The attribute that a boost helps. */
    attribute: choice(ATTRIBUTES, "agility"),
    /** A light that is on, or a boost that is worn. */
    equipped: flag(),
    consumed: flag(),
    /** A medical kit, to which a medic may add the risky d4. */
    kit: flag(),
    /** Per rest. A maximum of 0 means no limit. */
    uses: gauge(0),
  };
}

export class GearModel extends foundry.abstract.TypeDataModel<ReturnType<typeof gearSchema>, Item.Implementation> {
  static override defineSchema = gearSchema;

  get burden(): Burden {
    const worn = this.effect === "boost" && this.equipped;
    return { size: worn ? "none" : this.size, extraSlots: this.effect === "storage" ? this.amount : 0 };
  }
}
