import { ATTRIBUTES, LIMITS, recordOf, sum, type AccessLevel, type Gauge } from "../rules/basics.ts";
import { canDodge } from "../rules/combat/fighter.ts";
import { COVERS } from "../rules/combat/weapon.ts";
import type { Planned } from "../rules/creature/body-plans.ts";
import {
  impairments,
  isDown,
  overallHealth,
  speedOf,
  STANDARD_SPEED,
  type Impairments,
} from "../rules/creature/body.ts";
import { loadOf, type Load } from "../rules/creature/carrying.ts";
import { isKeptFrom, type Condition } from "../rules/creature/conditions.ts";
import { isFading } from "../rules/creature/fading.ts";
import { copyBody, DAMAGE_KINDS, RESISTANCES, type Creature } from "../rules/creature/harm.ts";
import { type Oddities } from "../rules/creature/parts.ts";
import { ailmentsOf, type Ailment } from "../rules/creature/sanity.ts";
import type { Roller } from "../rules/dice/check.ts";
import { HOUSE_NUMBERS } from "../rules/house.ts";
import { passiveAmounts, passiveOutcomes, steadyAmount } from "../rules/powers/outcomes/passive.ts";
import type { HeldPower } from "../rules/powers/power.ts";
import { houseNumbers, isOn } from "../settings.ts";
import { anatomySchema, prepareAnatomy } from "./anatomy.ts";
import { awardsField } from "./awards.ts";
import { conditionsOf } from "./conditions.ts";
import { disguiseField } from "./disguise.ts";
import { choice, feet, fields, flag, gauge, html, text, whole } from "./fields.ts";
import { SCHEMA_VERSION } from "./format.ts";
import { CARRIED, ITEM_TYPES, itemsOf } from "./guards.ts";
import { powersOn } from "./powers.ts";

const number = () => new fields.NumberField({ required: true, nullable: false, initial: 0 });

const resistance = () =>
  new fields.NumberField({ required: true, nullable: false, choices: [...RESISTANCES], initial: 1 });

/** A stream that is running, with the aim that its next attack keeps. */
function streamField() {
  return new fields.SchemaField(
    {
      weapon: text(),
      target: text(),
      point: new fields.SchemaField({ x: number(), y: number() }, { required: true, nullable: true, initial: null }),
      distance: number(),
      part: text(),
      cover: choice(COVERS, "none"),
      dark: flag(),
      /** The combat turn in which it last fired. */
      firedIn: text(),
    },
    { required: true, nullable: true, initial: null },
  );
}

function creatureSchema() {
  return {
    schemaVersion: whole(SCHEMA_VERSION),
    attributes: new fields.SchemaField(recordOf(ATTRIBUTES, () => whole(0, 0, LIMITS.score))),
    /** For Active Effects to add to. Negative numbers are penalty dice. */
    bonusDice: new fields.SchemaField(recordOf(ATTRIBUTES, () => whole(0, -LIMITS.score, LIMITS.score))),
    ...anatomySchema(),
    naturalArmor: whole(0),
    /** What each kind of damage is multiplied by. */
    resistances: new fields.SchemaField(recordOf(Object.keys(DAMAGE_KINDS), resistance)),
    baseSpeed: feet(STANDARD_SPEED),
    sanity: gauge(HOUSE_NUMBERS.sanity),
    adrenaline: gauge(HOUSE_NUMBERS.adrenaline),
    /** `name` is the key of one of the twelve fears, or the GM's own words. */
    fear: new fields.SchemaField({ name: text(), present: flag() }),
    stream: streamField(),
    unaware: flag(),
    neverDodges: flag(),
    dead: flag(),
    turnsDown: whole(0),
    steadied: flag(),
    awards: awardsField(),
    /** The Sanity that it costs to see this creature. */
    sanityCost: whole(0),
    tactics: text(),
    disguise: disguiseField(),
    biography: html(),
    gmNotes: html(),
  };
}

/** A copy of an actor, and each unlinked token of it, is made with a stream that is still the original's. */
function isOwnStream(actor: { uuid: string }, stream: unknown): boolean {
  return String(Object(stream).weapon).startsWith(`${actor.uuid}.Item.`);
}

/** Characters and NPCs hold the same data. They differ in who answers for them, and in their tokens. */
export class CreatureModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof creatureSchema>,
  Actor.Implementation
> {
  static override defineSchema = creatureSchema;

  declare oddities: Oddities | undefined;
  declare speed: number;
  /** Its speed when nothing holds it. */
  declare freeSpeed: number;
  declare health: Gauge;
  declare conditions: Condition[];
  /** Killed, or marked with Foundry's own skull. */
  declare isDead: boolean;
  declare down: boolean;
  declare impairments: Impairments;
  declare ailments: Ailment[];
  /** The role's key, or `""`. */
  declare role: string;
  declare access: AccessLevel | null;

  /** Speed exists before Active Effects are applied, so that they can change it. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    this.speed = this.baseSpeed;
    if (this.stream && !isOwnStream(this.parent, this.stream)) this.stream = null;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const [role] = itemsOf(this.parent, "role");
    const heavyArmor = this.worn.some(({ system }) => system.size === "heavy");
    prepareAnatomy(this);
    // An Active Effect that had raised a maximum may have gone.
    for (const gauge of [...Object.values(this.body), this.sanity]) gauge.value = Math.min(gauge.value, gauge.max);
    this.conditions = conditionsOf(this.parent);
    this.isDead = this.dead || this.parent.effects.some(({ disabled, statuses }) => !disabled && statuses.has("dead"));
    this.freeSpeed = speedOf(this.speed, this, heavyArmor);
    this.speed = isKeptFrom(this, "pinned") ? 0 : this.freeSpeed;
    this.health = overallHealth(this);
    this.down = this.isDead || isDown(this);
    this.impairments = impairments(this);
    this.ailments = ailmentsOf(this.sanity);
    this.role = role?.system.key ?? "";
    this.access = role?.system.access ?? null;
  }

  get worn(): Item.OfType<"armor">[] {
    return itemsOf(this.parent, "armor").filter(({ system }) => system.equipped);
  }

  /** Under the optional rule, it is counting down its last turns. */
  get dying(): boolean {
    return this.parent.type === "character" && !this.isDead && isFading(this) && isOn("dying");
  }

  get nightVision(): boolean {
    return this.worn.some(({ system }) => system.nightVision);
  }

  /** How far this creature's own light reaches, in feet. */
  get light(): number {
    return Math.max(0, ...passiveAmounts(this, "light"));
  }

  get powers(): HeldPower[] {
    return itemsOf(this.parent, ...ITEM_TYPES).flatMap((item) => (item.system.powers.length > 0 ? powersOn(item) : []));
  }

  get load(): Load {
    const burdens = itemsOf(this.parent, ...CARRIED).map(({ system }) => system.burden);
    return loadOf([...burdens, { size: "none", extraSlots: sum(passiveAmounts(this, "room")) }], houseNumbers());
  }

  get canDodge(): boolean {
    return !this.isDead && canDodge(this);
  }

  /** A copy for the rules to hurt. */
  get creature(): Creature & Planned {
    return {
      plan: this.plan,
      body: copyBody(this),
      oddities: this.oddities,
      hitFaces: { ...this.hitFaces },
      naturalArmor: this.naturalArmor,
      resistances: { ...this.resistances },
      armor: this.worn.map(({ system }) => system.armor),
      sanity: { ...this.sanity },
    };
  }

  get roller(): Roller {
    return {
      attributes: { ...this.attributes },
      bonusDice: { ...this.bonusDice },
      body: this.body,
      oddities: this.oddities,
      sanity: this.sanity,
      fear: this.fear,
      conditions: this.conditions,
      specialties: itemsOf(this.parent, "specialty").map(({ name, system: { key, modifier, purpose } }) => ({
        key,
        name,
        modifier,
        purpose,
      })),
      boosts: passiveOutcomes(this.powers, "dice").map(({ power, outcome }) => ({
        key: power.item.key,
        name: power.item.name,
        part: power.part,
        when: power.when,
        unless: power.unless,
        attribute: outcome.attribute ?? "agility",
        dice: steadyAmount(outcome),
      })),
    };
  }
}
