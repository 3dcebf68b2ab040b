import { isCreature } from "../data/guards.ts";
import { isThere } from "../data/phantoms.ts";
import { compareInitiative, INITIATIVE_DIE, initiativeBonus } from "../rules/dice/check.ts";
import { signed } from "../rules/dice/pool.ts";
import { isOn } from "../settings.ts";
import { areCopies, kindOf } from "./token.ts";

function creatureOf(combatant: { actor: unknown }) {
  return isCreature(combatant.actor) ? combatant.actor.system : null;
}

function contender(combatant: Combatant.Implementation) {
  return {
    // Copies that tie stay next to each other.
    id: `${kindOf(combatant)} ${combatant.id}`,
    initiative: combatant.initiative ?? null,
    agility: creatureOf(combatant)?.attributes.agility ?? 0,
  };
}

/** Copies of a creature roll as one, if the GM has chosen that. */
const shareInitiative = (one: Combatant.Implementation, other?: Combatant.Implementation | null): boolean =>
  isOn("sharedInitiative") && areCopies(one.token, other?.token);

/** Whether it is this one's turn when it is `current`'s. Copies that share an initiative take one turn together. */
export const actsWith = (one: Combatant.Implementation, current?: Combatant.Implementation | null): boolean =>
  one.id === current?.id || (one.initiative === current?.initiative && shareInitiative(one, current));

export class TerminalsCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Those who are down take no turns, whatever the tracker's own setting. */
  override get settings(): Combat["settings"] {
    return { resource: "", ...super.settings, skipDefeated: true };
  }

  /** One of each kind rolls for its copies. One who comes late joins those who have rolled. */
  override async rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    const everyone = this.combatants.contents;
    const asked = everyone.filter(({ id }) => id && [ids].flat().includes(id));
    const settled = everyone.filter((one) => one.initiative !== null && !asked.includes(one));
    const leaderOf = (one: Combatant.Implementation) =>
      [...settled, ...asked].find((other) => shareInitiative(one, other)) ?? one;
    await super.rollInitiative(
      asked.flatMap((one) => (leaderOf(one) === one && one.id) || []),
      options,
    );
    const followers = everyone
      .filter((one) => one.isOwner && !settled.includes(one) && leaderOf(one) !== one)
      .map((one) => ({ _id: one.id, initiative: leaderOf(one).initiative }));
    if (followers.length > 0) await this.updateEmbeddedDocuments("Combatant", followers);
    return this;
  }

  /** Foundry moves on by one, so the turn is first handed to the last of those who share it. */
  override async nextTurn(): Promise<this> {
    const now = this.turn ?? 0;
    const after = this.turns.findIndex(
      (one, index) => index > now && !actsWith(one, this.combatant) && !one.isDefeated,
    );
    const last = this.turns.findLastIndex(
      (one, index) => (after < 0 || index < after) && actsWith(one, this.combatant),
    );
    if (this.started && last > now) await this.update({ turn: last });
    return super.nextTurn();
  }

  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return compareInitiative(contender(a), contender(b));
  }
}

export class TerminalsCombatant<SubType extends Combatant.SubType = Combatant.SubType> extends Combatant<SubType> {
  /** A locker that is selected along with the fighters takes no turns. */
  protected override async _preCreate(
    data: Combatant.CreateData,
    options: Combatant.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    return this.actor?.type !== "container" && super._preCreate(data, options, user);
  }

  override get visible(): boolean {
    return super.visible && isThere(this.token);
  }

  override get isDefeated(): boolean {
    const creature = creatureOf(this);
    // The dying keep their turns, which is how they are counted down.
    return super.isDefeated || Boolean(creature?.down && !creature.dying);
  }

  override getInitiativeRoll(formula?: string): Roll {
    const creature = creatureOf(this);
    return new Roll(formula || `1d${INITIATIVE_DIE}${signed(creature ? initiativeBonus(creature.roller) : 0)}`);
  }
}
