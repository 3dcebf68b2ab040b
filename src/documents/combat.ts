import { isCreature } from "../data/guards.ts";
import { isThere } from "../data/phantoms.ts";
import { compareInitiative, INITIATIVE_DIE, initiativeBonus } from "../rules/dice/check.ts";
import { signed } from "../rules/dice/pool.ts";

function creatureOf(combatant: { actor: unknown }) {
  return isCreature(combatant.actor) ? combatant.actor.system : null;
}

function contender(combatant: Combatant.Implementation) {
  return {
    id: combatant.id ?? "",
    initiative: combatant.initiative ?? null,
    agility: creatureOf(combatant)?.attributes.agility ?? 0,
  };
}

export class TerminalsCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Those who are down take no turns, whatever the tracker's own setting. */
  override get settings(): Combat["settings"] {
    return { resource: "", ...super.settings, skipDefeated: true };
  }

  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return compareInitiative(contender(a), contender(b));
  }
}

export class TerminalsCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  override get visible(): boolean {
    return super.visible && isThere(this.token);
  }

  override get isDefeated(): boolean {
    return super.isDefeated || Boolean(creatureOf(this)?.down);
  }

  override getInitiativeRoll(formula?: string): Roll {
    const creature = creatureOf(this);
    return new Roll(formula || `1d${INITIATIVE_DIE}${signed(creature ? initiativeBonus(creature.roller) : 0)}`);
  }
}
