import { asData, asText, type Data } from "../../common/objects.ts";
import type { DocumentCollection } from "../../data/base-document.ts";
import { CONST } from "../../data/constants.ts";
import type { DataModel } from "../../data/data-model.ts";
import { host } from "../../data/host.ts";
import { expandObject, getProperty, mergeObject } from "../../data/utils.ts";
import { game, world } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { ClientDocument, documentClass } from "./client-document.ts";
import { ActiveEffect, withArtwork, type Item } from "./item.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export const lastDeletedTokens = new WeakMap<Actor, TokenDocument>();

export class Actor extends ClientDocument {
  static override documentName = "Actor" as const;
  static DEFAULT_ICON: string = CONST.DEFAULT_TOKEN;
  declare readonly parent: TokenDocument | null;
  declare type: string;
  declare img: string;
  declare system: object;
  declare prototypeToken: DataModel;
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare statuses: Set<string>;
  declare overrides: Data;

  static getDefaultArtwork(_source: Data): Data {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }
  static override cleanData(source: Data = {}): Data {
    return super.cleanData(withArtwork(source, this.getDefaultArtwork(source)));
  }

  override _initialize(): void {
    if (host.generation < 14 || !game.prepares) clearEffects(this);
    super._initialize();
  }

  // On v14 a subclass that skips super.prepareBaseData cannot load (swnr PR 231).
  override prepareBaseData(): void {
    clearEffects(this);
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(...(host.generation >= 14 ? ["initial"] : []));
  }

  applyActiveEffects(_phase?: string): void {
    const effects = this.appliedEffects;
    for (const status of effects.flatMap((effect) => [...effect.statuses])) this.statuses.add(status);
    const changes = effects.flatMap((effect) =>
      effect.changes.map((change) => ({ effect, change, priority: change.priority ?? change.mode * 10 })),
    );
    for (const { effect, change } of changes.sort((a, b) => a.priority - b.priority)) {
      if (change.key) mergeObject(this.overrides, effect.apply(this, change));
    }
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }
  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.statuses.size > 0);
  }
  get itemTypes(): Record<string, Item[]> {
    const types = Object.keys(host.manifest.documentTypes?.Item ?? {});
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }
  get token(): TokenDocument | null {
    return this.parent;
  }
  get isToken(): boolean {
    return this.parent !== null;
  }
  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }
  getRollData(): object {
    return this.system;
  }

  /** It can list a token that is on no scene any more (core issues 14559 and 13135; daggerheart PR 1901). */
  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const deleted = lastDeletedTokens.get(this);
    const tokens = [...(deleted ? [deleted] : []), ...world.scenes.contents.flatMap((scene) => scene.tokens.contents)];
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  /** Only tokens on the viewed scene, and none without a canvas. */
  getActiveTokens(linked = false, asDocuments = false): unknown[] {
    const drawn = this.getDependentTokens({ linked }).filter((token) => token.object);
    return asDocuments ? drawn : drawn.map((token) => token.object);
  }

  async getTokenDocument(data: Data = {}, context: Data = {}): Promise<ClientDocument> {
    const prototype = this.prototypeToken.toObject();
    const source = { ...prototype, name: prototype.name || this.name, actorId: this.id };
    return new (documentClass("Token"))(mergeObject(source, data), context);
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = isBar ? `${attribute}.value` : attribute;
    const wanted = isDelta ? Number(getProperty(this.system, path)) + value : value;
    const most = Number(getProperty(this.system, `${attribute}.max`));
    const updates = { [`system.${path}`]: isBar ? Math.max(0, Math.min(most, wanted)) : wanted };
    const isAllowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return isAllowed ? this.update(updates) : this;
  }

  async toggleStatusEffect(id: string, { active, overlay = false }: { active?: boolean; overlay?: boolean } = {}) {
    const effect = await ActiveEffect.fromStatusEffect(id);
    const present = this.effects.filter((other) => other.statuses.size === 1 && other.statuses.has(id));
    if (present.length && active) return true;
    if (present.length) {
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        present.map((other) => asText(other.id)),
      );
      return false;
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return ActiveEffect.create(effect, { parent: this, keepId: true });
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const given = asData(expandObject(data).prototypeToken);
    const src = asData(given.texture).src ?? this.img;
    this.updateSource({ prototypeToken: { name: given.name || this.name, texture: { src } } });
  }
}

function clearEffects(actor: Actor): void {
  Object.assign(actor, { statuses: new Set(), overrides: {} });
}
