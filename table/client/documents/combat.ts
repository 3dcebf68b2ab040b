import { asData, asText, type Data } from "../../common/objects.ts";
import type { DocumentCollection } from "../../data/base-document.ts";
import { escapeHTML, mergeObject, Semaphore } from "../../data/utils.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { modeOption, modes } from "../chat-modes.ts";
import { CONFIG } from "../config.ts";
import { game, world } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { settings } from "../settings.ts";
import { time } from "../time.ts";
import type { Actor } from "./actor.ts";
import { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./client-document.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { Combatant } from "./combatant.ts";

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

type TurnContext = { round: number; turn?: number; skipped: boolean };

const turnEvents = new Semaphore();

export class Combat extends ClientDocument {
  static override documentName = "Combat" as const;
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: DocumentCollection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  override prepareDerivedData(): void {
    this.setupTurns();
    if (!("current" in this)) Object.assign(this, { current: stateOf(this), previous: stateOf(this) });
  }
  setupTurns(): Combatant[] {
    // The comparison is passed without its `this`, as it is in Foundry.
    this.turns = this.combatants.contents.sort(Reflect.get(this, "_sortCombatants"));
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    return this.turns;
  }
  _sortCombatants(this: void, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (asText(a.id) > asText(b.id) ? 1 : -1);
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get started(): boolean {
    return this.round > 0;
  }
  override get visible(): boolean {
    return true;
  }
  get isActive(): boolean {
    return world.combats.active === this;
  }
  get settings(): Data {
    return asData(settings.get("core", "combatTrackerConfig"));
  }
  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }
  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  async activate(): Promise<unknown> {
    return Combat.updateDocuments(world.combats.map((combat) => ({ _id: combat.id, active: combat === this })));
  }

  async #step(hook: string, changes: { round: number; turn: number | null }, direction: number): Promise<this> {
    const seconds = this.started ? (changes.round - this.round) * CONFIG.time.roundTime : 0;
    Hooks.callAll(hook, this, changes, { direction });
    await this.update(changes, { direction });
    if (seconds && game.user.isGM) await time.advance(seconds);
    return this;
  }
  #nextAfter(turn: number): number {
    return this.turns.findIndex((next, index) => index > turn && !(this.settings.skipDefeated && next.isDefeated));
  }
  startCombat(): Promise<this> {
    return this.#step("combatStart", { round: 1, turn: 0 }, 1);
  }
  nextTurn(): Promise<this> {
    const turn = this.#nextAfter(this.turn ?? -1);
    return turn < 0 || !this.started ? this.nextRound() : this.#step("combatTurn", { round: this.round, turn }, 1);
  }
  nextRound(): Promise<this> {
    return this.#step("combatRound", { round: this.round + 1, turn: Math.max(0, this.#nextAfter(-1)) }, 1);
  }
  previousTurn(): Promise<this> {
    return this.turn ? this.#step("combatTurn", { round: this.round, turn: this.turn - 1 }, -1) : this.previousRound();
  }
  previousRound(): Promise<this> {
    const round = Math.max(0, this.round - 1);
    return this.#step("combatRound", { round, turn: round ? Math.max(0, this.turns.length - 1) : null }, -1);
  }
  async endCombat(): Promise<this> {
    const content = "<p>End this encounter and empty the tracker?</p>";
    if (await DialogV2.confirm({ window: { title: "End combat" }, content })) await this.delete();
    return this;
  }

  async rollInitiative(ids: string | string[], { formula, messageOptions }: Data = {}): Promise<this> {
    const rolled = this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(asText(id)));
    const rolls = await Promise.all(rolled.map((one) => one.getInitiativeRoll(asText(formula)).evaluate()));
    await this.#reorder(rolled.map(({ _id }, index) => ({ _id, initiative: rolls[index]?.total })));
    for (const [index, { actor, token, name, hidden }] of rolled.entries()) {
      const speaker = ChatMessage.getSpeaker({ actor, token, alias: name });
      const data = { speaker, flavor: `${escapeHTML(name)} rolls for initiative.`, "flags.core.initiativeRoll": true };
      const mode = hidden ? { [modeOption()]: modes().gm } : {};
      await rolls[index]?.toMessage(mergeObject(data, asData(messageOptions)), mode);
    }
    return this;
  }
  #rollUnrolled(test: (combatant: Combatant) => boolean, options?: Data): Promise<this> {
    const waiting = this.combatants.filter((combatant) => combatant.initiative === null && test(combatant));
    return this.rollInitiative(
      waiting.map(({ id }) => asText(id)),
      options,
    );
  }
  rollAll(options?: Data): Promise<this> {
    return this.#rollUnrolled(() => true, options);
  }
  rollNPC(options?: Data): Promise<this> {
    return this.#rollUnrolled((combatant) => combatant.isNPC, options);
  }
  async setInitiative(_id: string, initiative: number | null): Promise<void> {
    await this.#reorder([{ _id, initiative }]);
  }
  async resetAll(): Promise<this> {
    await this.#reorder(this.combatants.map(({ _id }) => ({ _id, initiative: null })));
    return this;
  }
  #reorder(updates: Data[]): Promise<unknown> {
    return this.updateEmbeddedDocuments("Combatant", updates);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (!("round" in changes || "turn" in changes)) return;
    const [previous, current] = [this.current, stateOf(this)];
    Object.assign(this, { previous, current });
    if (options.turnEvents === false) return;
    if (game.user.isActiveGM) turnEvents.add(() => this.#runTurnEvents(previous, current)).catch(console.error);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  /** Going back fires nothing (core issue 11997), and skipped combatants get their events too (11998). */
  async #runTurnEvents(from: TurnState, to: TurnState): Promise<void> {
    const turns = this.turns;
    let [round, turn] = [from.round, from.round ? (from.turn ?? -1) : turns.length];
    for (let skipped = false; round < to.round || (round === to.round && turn < (to.turn ?? -1)); skipped = true) {
      const ending = turns[turn];
      if (ending) await this._onEndTurn(ending, { round, turn, skipped });
      if (++turn >= turns.length) {
        if (round) await this._onEndRound({ round, skipped: round !== from.round });
        [round, turn] = [round + 1, 0];
        await this._onStartRound({ round, skipped: round !== to.round });
      }
      const starting = turns[turn];
      if (starting) await this._onStartTurn(starting, { round, turn, skipped: round !== to.round || turn !== to.turn });
    }
  }
  async _onStartTurn(_combatant: Combatant, _context: TurnContext): Promise<void> {}
  async _onEndTurn(_combatant: Combatant, _context: TurnContext): Promise<void> {}
  async _onStartRound(_context: TurnContext): Promise<void> {}
  async _onEndRound(_context: TurnContext): Promise<void> {}

  override _onCreateDescendantDocuments(): void {
    this.#keepTurn();
  }
  override _onUpdateDescendantDocuments(): void {
    this.#keepTurn();
  }
  override _onDeleteDescendantDocuments(): void {
    this.#keepTurn();
  }
  /** When the order changes in mid-round, the turn stays with the combatant who has it. */
  #keepTurn(): void {
    const turn = this.turns.findIndex(({ id }) => id === this.current.combatantId);
    if (turn < 0 || !this.started) this.current = stateOf(this);
    else if (turn !== this.turn && game.user.isActiveGM) {
      this.update({ turn }, { turnEvents: false }).catch(() => undefined); // The combat may have ended meanwhile.
    }
  }
}

function stateOf({ round, turn, combatant }: Combat): TurnState {
  return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
}
