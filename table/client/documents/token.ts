import { applyDelta } from "../../common/delta.ts";
import { asData, asList, asText, equal, type Data } from "../../common/objects.ts";
import { host } from "../../data/host.ts";
import { getProperty } from "../../data/utils.ts";
import type { Offset, Point } from "../canvas/grid.ts";
import type { Token } from "../canvas/token.ts";
import { game, world } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { Actor, lastDeletedTokens } from "./actor.ts";
import { ClientDocument, documentClass } from "./client-document.ts";
import { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import type { LightData, Scene } from "./scene.ts";
import type { User } from "./user.ts";

export const VISION_MODES = ["basic", "darkvision", "monochromatic", "blindness", "tremorsense", "lightAmplification"];
const POSITION = ["x", "y", "elevation"];

type DetectionMode = { enabled: boolean; range: number | null };

/** The placeable of each token on the viewed scene. */
export const drawnTokens = new Map<TokenDocument, Token>();
const synthetic = new WeakMap<TokenDocument, { actor: Actor; source: Data }>();

/** Unlinked tokens follow their base actor in all that they have not changed themselves. */
export function refreshTokenActors(actorIds: unknown[]): void {
  for (const token of world.scenes.contents.flatMap((scene) => scene.tokens.contents)) {
    if (!actorIds.includes(token.actorId) || !synthetic.has(token)) continue;
    token.reset();
    token.actor?.render();
  }
}

export class TokenDocument extends ClientDocument {
  static override documentName = "Token" as const;
  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare rotation: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string | null };
  declare sight: { enabled: boolean; range: number | null; angle: number; visionMode: string };
  declare light: LightData;
  declare detectionModes: (DetectionMode & { id: string })[] | Record<string, DetectionMode | undefined>;

  override _initialize(): void {
    super._initialize();
    const [known, base] = [synthetic.get(this), this.baseActor];
    if (!known || !base) return;
    const source = applyDelta(base._source, this._source.delta);
    if (equal(source, known.source)) return;
    known.source = source;
    known.actor.replaceSource(source);
  }

  get baseActor(): Actor | null {
    return world.actors.get(this.actorId) ?? null;
  }

  /** An unlinked token's actor has the id of its base; only its UUID is its own (foundryvtt-shadowdark 1353). */
  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    if (!synthetic.has(this)) {
      const source = applyDelta(base._source, this._source.delta);
      const actor = new (documentClass("Actor"))(source, { parent: this });
      if (actor instanceof Actor) synthetic.set(this, { actor, source });
    }
    return synthetic.get(this)?.actor ?? null;
  }

  override child(name: string, id: string): ClientDocument | undefined {
    return name === "Actor" && !this.actorLink && id === this.actorId ? (this.actor ?? undefined) : undefined;
  }
  override getUserLevel(user?: User): number {
    return this.baseActor?.getUserLevel(user) ?? 0;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }
  get object(): Token | null {
    return drawnTokens.get(this) ?? null;
  }
  get rendered(): boolean {
    return drawnTokens.has(this);
  }
  get combatant(): Combatant | null {
    return game.combat?.combatants.find((combatant) => combatant.token === this) ?? null;
  }
  get inCombat(): boolean {
    return this.combatant !== null;
  }
  hasStatusEffect(id: string): boolean {
    return this.actor?.statuses.has(id) ?? false;
  }

  getSize({ width = this.width, height = this.height } = {}): { width: number; height: number } {
    const { sizeX = 100, sizeY = 100 } = this.parent?.grid ?? {};
    return { width: width * sizeX, height: height * sizeY };
  }
  getCenterPoint({ x = this.x, y = this.y, elevation = this.elevation, ...size } = {}): Point & { elevation: number } {
    const { width, height } = this.getSize(size);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }
  getOccupiedGridSpaceOffsets(position = {}): Offset[] {
    const grid = this.parent?.grid;
    if (!grid || grid.isGridless) return [];
    const [center, { width, height }] = [this.getCenterPoint(position), this.getSize(position)];
    const spread = (length: number, size: number) => {
      const count = Math.max(1, Math.round(length / size));
      return Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * size);
    };
    // They have a layer on v14 (Crucible, models/action.mjs), and none on v13 (dnd5e PR 5843).
    const layer = host.generation >= 14 && { elevation: center.elevation };
    return spread(height, grid.sizeY).flatMap((dy) =>
      spread(width, grid.sizeX).map((dx) => grid.getOffset({ x: center.x + dx, y: center.y + dy, ...layer })),
    );
  }

  /** Only a stored value can be edited (core issue 10007). */
  getBarAttribute(bar: string): Data | null {
    const attribute = asText(asData(this._source[bar]).attribute);
    const data = attribute ? getProperty(this.actor?.system, attribute) : undefined;
    const editable = getProperty(this.actor?._source.system, attribute) !== undefined;
    if (typeof data === "number") return { type: "value", attribute, value: data, editable };
    const [value, max] = [getProperty(data, "value"), getProperty(data, "max")];
    return max === undefined ? null : { type: "bar", attribute, value, max, editable };
  }

  async move(waypoints: Data | Data[], options: Data = {}): Promise<boolean> {
    const last = Object.entries(asList([waypoints].flat()).at(-1) ?? {});
    return Boolean(await this.update(Object.fromEntries(last.filter(([key]) => POSITION.includes(key))), options));
  }

  static async createCombatants(tokens: TokenDocument[], { combat = game.combat } = {}): Promise<ClientDocument[]> {
    // A new encounter belongs to no scene (foundryvtt-simple-calendar PR 680).
    const joined = combat ?? (await Combat.create({ active: true }));
    if (!(joined instanceof Combat)) return [];
    const data = tokens
      .filter((token) => !joined.combatants.some((combatant) => combatant.token === token))
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
    // So does one that a token of another scene joins (core issue 10829).
    if (joined.scene && tokens.some(({ parent }) => parent !== joined.scene)) await joined.update({ scene: null });
    return joined.createEmbeddedDocuments("Combatant", data);
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    await (active ? TokenDocument.createCombatants([this]) : this.combatant?.delete());
    return this.inCombat;
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const origin = { x: this.x, y: this.y, elevation: this.elevation };
    const destination = { ...origin, ...Object.fromEntries(Object.entries(changes).filter(([key]) => key in origin)) };
    if (equal(origin, destination)) return;
    // foundryvtt.com/api, TokenMovementOperation. The table's moves are one straight line.
    const passed = this.parent?.grid.measurePath([origin, destination].map((end) => this.getCenterPoint(end)));
    const movement = {
      origin,
      destination,
      passed,
      method: options.method ?? "api",
      autoRotate: options.autoRotate === true,
    };
    if ((await this._preUpdateMovement(movement, options)) === false) return false;
    if (!Hooks.call("preMoveToken", this, movement, options)) return false;
    // Dragging turns a token unless the hook says otherwise (core issues 12193 and 12011); 0 faces south.
    const turn = Math.atan2(origin.x - destination.x, destination.y - origin.y);
    if (movement.autoRotate) changes.rotation = Math.round((turn * 180) / Math.PI + 360) % 360;
    options._movement = { ...asData(options._movement), [asText(this.id)]: movement };
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if ("delta" in changes) this.actor?.render();
    const movement = asData(options._movement)[asText(this.id)];
    if (!movement) return;
    this._onUpdateMovement(movement, options, world.users.get(userId));
    Hooks.callAll("moveToken", this, movement, options, world.users.get(userId));
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(synthetic.get(this)?.actor.apps ?? {})) void app.close();
    if (this.baseActor) lastDeletedTokens.set(this.baseActor, this);
    // Its combatants stay behind unless its scene is on view (core issue 11295).
    if (userId !== game.user.id || !this.parent?.isView) return;
    for (const combat of world.combats) {
      const mine = combat.combatants.filter(
        ({ tokenId, sceneId }) => tokenId === this.id && sceneId === this.parent?.id,
      );
      for (const combatant of mine) combatant.delete().catch(() => undefined); // The combat may have gone as well.
    }
  }

  async _preUpdateMovement(_movement: Data, _options: Data): Promise<boolean | void> {}
  _onUpdateMovement(_movement: unknown, _options: Data, _user: User | undefined): void {}
}
