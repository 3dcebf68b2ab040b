import { ATTRIBUTES } from "../../rules/basics.ts";
import type { StoredPower } from "../../rules/powers/power.ts";

// Format 1 had a closed list of effects for gear and abilities. Each becomes the powers that do the same.

type Source = Record<string, unknown>;

const OLD_FIELDS = ["effect", "amount", "attribute", "kit", "radius", "killAdrenaline"];

function oldFields(system: Source) {
  // What is used up never counted its uses.
  const cost = Number(Object(system.uses).max) > 0 && !system.consumed ? { uses: 1 } : {};
  return { amount: Number(system.amount) || 0, radius: Number(system.radius) || 0, cost };
}

function gearPowers(system: Source): StoredPower[] {
  const { amount, cost } = oldFields(system);
  const attribute = ATTRIBUTES.find((known) => known === system.attribute) ?? "agility";
  const powers: Record<string, StoredPower> = {
    heal: { trigger: "use", cost, outcomes: [{ type: "heal", amount, kit: Boolean(system.kit) }] },
    sanity: { trigger: "use", cost, outcomes: [{ type: "sanity", amount }] },
    adrenaline: { trigger: "use", cost, outcomes: [{ type: "adrenaline", amount }] },
    light: { trigger: "equipped", outcomes: [{ type: "light", amount }] },
    boost: { trigger: "equipped", outcomes: [{ type: "dice", amount, attribute }] },
    storage: { trigger: "always", outcomes: [{ type: "room", amount }] },
  };
  const power = powers[String(system.effect)];
  return power ? [power] : [];
}

function abilityPowers(system: Source): StoredPower[] {
  const { amount, radius, cost } = oldFields(system);
  const hour = (name: string, price: object): StoredPower => ({
    name,
    trigger: "use",
    radius,
    cost: { ...cost, ...price },
    outcomes: [{ type: "switchOn", amount: 60 }],
  });
  const burn = (part: string) => ({ type: "damage", amount: "1d4", part, kind: "acid" });
  const powers: Record<string, StoredPower[]> = {
    // One that only grants a weapon is used by attacking with that.
    none: Object(system.grants).length > 0 ? [] : [{ trigger: "use", cost }],
    surge: [{ trigger: "use", free: true, cost, outcomes: [{ type: "adrenaline", amount }] }],
    medic: [{ trigger: "always", outcomes: [{ type: "treat", amount: "1d4", backfire: 2 }] }],
    cognitohazard: [
      {
        trigger: "use",
        target: "around",
        radius,
        bySense: true,
        cost: { ...cost, sanity: 1 },
        outcomes: [{ type: "sanity", amount: 0 - amount }],
      },
    ],
    psi: [
      hour("TERMINALS.Sheet.cost.adrenaline", { adrenaline: 1 }),
      hour("TERMINALS.Sheet.cost.sanity", { sanity: 1 }),
      hour("TERMINALS.Sheet.cost.moon", {}),
    ],
    acidSweat: [
      {
        trigger: "attacked",
        meleeOnly: true,
        cost: { adrenaline: 1 },
        outcomes: [{ type: "hinder", amount: `${amount}d4` }, burn("leftHand"), burn("rightHand")],
      },
    ],
  };
  return powers[String(system.effect)] ?? [];
}

function meleePowers({ killAdrenaline }: Source): StoredPower[] {
  const amount = Number(killAdrenaline);
  return amount > 0 ? [{ trigger: "kill", outcomes: [{ type: "adrenaline", amount }] }] : [];
}

const POWERS_OF = { gear: gearPowers, ability: abilityPowers, melee: meleePowers };

/** For a model's `migrateData`, since Foundry drops the old fields before a migration step could read them. */
export function turnEffectIntoPowers<System extends object>(source: System, type: keyof typeof POWERS_OF): System {
  if (!("powers" in source) && ("effect" in source || "killAdrenaline" in source))
    Object.assign(source, { powers: POWERS_OF[type]({ ...source }) });
  for (const field of OLD_FIELDS) Reflect.deleteProperty(source, field);
  return source;
}

export function setFlamesAlight(system: Source, type: string): void {
  if (type === "firearm" && system.key === "flamethrower") system.damageKind = "fire";
}
