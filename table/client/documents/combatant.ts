import { asText } from "../../common/objects.ts";
import { configOf, host } from "../../data/host.ts";
import { getProperty } from "../../data/utils.ts";
import { CONFIG } from "../config.ts";
import { Roll } from "../dice/roll.ts";
import { world } from "../game.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combat } from "./combat.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combatant extends ClientDocument {
  static override documentName = "Combatant" as const;
  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  override prepareDerivedData(): void {
    const base = world.actors.get(this.actorId);
    this.name ||= this.token?.name ?? base?.name ?? "Unknown";
    this.img ??= this.token?.texture.src ?? base?.img ?? null;
  }
  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  get combat(): Combat | null {
    return this.parent;
  }
  get token(): TokenDocument | null {
    return (world.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }
  get actor(): Actor | null {
    return this.token?.actor ?? world.actors.get(this.actorId) ?? null;
  }
  get players(): User[] {
    return world.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }
  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }
  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }
  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false);
  }

  _getInitiativeFormula(): string {
    return asText(getProperty(configOf("Combat"), "initiative.formula") ?? host.manifest.initiative);
  }
  getInitiativeRoll(formula?: string): Roll {
    return Roll.create(formula || this._getInitiativeFormula(), { ...this.actor?.getRollData() });
  }
  async rollInitiative(formula?: string): Promise<unknown> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
