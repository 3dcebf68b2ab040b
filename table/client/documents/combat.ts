import { asData, asText, type Data } from "../../common/objects.ts";
import type { DocumentCollection } from "../../data/base-document.ts";
import { escapeHTML, mergeObject, Semaphore } from "../../data/utils.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { CONFIG } from "../config.ts";
import { game, world } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { settings } from "../settings.ts";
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

  /** No time passes before the first round, and stepping back gives it back (core issues 12015, 12016 and 12018). */
  getTimeDelta(fromRound: number, fromTurn: number | null, toRound: number, toTurn: number | null): number {
    const { roundTime, turnTime } = CONFIG.time;
    const clockAt = (round: number, turn: number | null) =>
      round && (round - 1) * (roundTime + this.turns.length * turnTime) + (turn ?? 0) * turnTime;
    return clockAt(toRound, toTurn) - clockAt(fromRound, fromTurn);
  }
  async #step(hook: string, changes: { round: number; turn: number | null }, direction: number): Promise<this> {
    const delta = this.getTimeDelta(this.round, this.turn, changes.round, changes.turn);
    const options = { direction, worldTime: { delta } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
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
    for (const [index, { actor, token, name }] of rolled.entries()) {
      const speaker = ChatMessage.getSpeaker({ actor, token, alias: name });
      const data = { speaker, flavor: `${escapeHTML(name)} rolls for initiative.`, "flags.core.initiativeRoll": true };
      // A hidden combatant's roll is as public as any other (core issues 12137 and 12045).
      await rolls[index]?.toMessage(mergeObject(data, asData(messageOptions)));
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

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) this.#takeOver(userId);
  }
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (changes.active) this.#takeOver(userId);
    if ("round" in changes || "turn" in changes) this.#announceTurn(options.turnEvents !== false);
  }

  /** Only one encounter is active (core issue 12204). One of the others may be on its way out, and fail. */
  #takeOver(userId: string): void {
    world.combats.chosen = this;
    const others = world.combats.filter((other) => other.active && other !== this);
    if (userId === game.user.id) void Promise.allSettled(others.map((other) => other.update({ active: false })));
  }

  #announceTurn(hasEvents = true): void {
    const [previous, current] = [this.current, stateOf(this)];
    Object.assign(this, { previous, current });
    if (!hasEvents) return;
    if (game.user.isActiveGM) turnEvents.add(() => this.#runTurnEvents(previous, current)).catch(console.error);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  /** Going back fires nothing (core issue 11997), and skipped combatants get their events too (11998). */
  async #runTurnEvents(from: TurnState, to: TurnState): Promise<void> {
    const turns = this.turns;
    const heir = from.combatantId && !this.combatants.has(from.combatantId) && this.combatant;
    if (heir) return this._onStartTurn(heir, { round: to.round, turn: to.turn ?? 0, skipped: false });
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
  /**
   * When the order changes in mid-round, the turn stays with its combatant, and is announced again (core issue 12747).
   * If that one is removed, it falls to whoever is then at its index, or else to the last (core issues 9741 and 12009).
   */
  #keepTurn(): void {
    const turn = this.turns.findIndex(({ id }) => id === this.current.combatantId);
    if (!this.started) this.current = stateOf(this);
    else if (turn < 0) this.#announceTurn(this.current.combatantId !== (this.combatant?.id ?? null));
    else if (turn !== this.turn && game.user.isActiveGM) {
      this.update({ turn }).catch(() => undefined); // The combat may have ended meanwhile.
    }
  }
}

function stateOf({ round, turn, combatant }: Combat): TurnState {
  return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
}
