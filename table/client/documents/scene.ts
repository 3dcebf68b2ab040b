import { asData, asText, type Data } from "../../common/objects.ts";
import type { DocumentCollection } from "../../data/base-document.ts";
import { host } from "../../data/host.ts";
import { createGrid, type BaseGrid } from "../canvas/grid.ts";
import { game, world } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { settings } from "../settings.ts";
import { ClientDocument } from "./client-document.ts";
import type { JournalEntry, JournalEntryPage } from "./library.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import type { Scenes } from "./world-collection.ts";

export class WallDocument extends ClientDocument {
  static override documentName = "Wall" as const;
  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  declare light: number;
  declare sound: number;
  declare door: number;
  declare ds: number;
  declare dir: number;
  declare threshold: Record<"sight" | "light" | "sound", number | null>;
}

export interface LightData {
  bright: number;
  dim: number;
  angle: number;
  color: { css: string } | null;
  alpha: number;
  negative: boolean;
}

export class AmbientLightDocument extends ClientDocument {
  static override documentName = "AmbientLight" as const;
  declare x: number;
  declare y: number;
  declare rotation: number;
  declare walls: boolean;
  declare vision: boolean;
  declare hidden: boolean;
  declare config: LightData;
}

export class NoteDocument extends ClientDocument {
  static override documentName = "Note" as const;
  declare entryId: string | null;
  declare pageId: string | null;
  declare x: number;
  declare y: number;
  declare text: string;
  declare global: boolean;
  declare iconSize: number;
  declare texture: { src: string | null };

  get entry(): JournalEntry | undefined {
    return world.journal.get(this.entryId);
  }
  get page(): JournalEntryPage | undefined {
    return this.entry?.pages.get(this.pageId);
  }
  get label(): string {
    return this.text || (this.page ?? this.entry)?.name || "Unknown";
  }
}

function rectangle(x: number, y: number, width: number, height: number) {
  const contains = (px: number, py: number) => px >= x && px < x + width && py >= y && py < y + height;
  return { x, y, width, height, left: x, top: y, right: x + width, bottom: y + height, contains };
}

function dimensionsOf({ width, height, padding, grid }: Scene) {
  const [sceneX = 0, sceneY = 0] = [width, height].map((side) => Math.ceil((side * padding) / grid.size) * grid.size);
  const whole = { width: width + 2 * sceneX, height: height + 2 * sceneY };
  const { size, distance, units } = grid;
  return {
    ...whole,
    size,
    distance,
    units,
    sceneX,
    sceneY,
    sceneWidth: width,
    sceneHeight: height,
    distancePixels: size / distance,
    rows: Math.ceil(whole.height / grid.sizeY),
    columns: Math.ceil(whole.width / grid.sizeX),
    rect: rectangle(0, 0, whole.width, whole.height),
    sceneRect: rectangle(sceneX, sceneY, width, height),
  };
}

export class Scene extends ClientDocument {
  static override documentName = "Scene" as const;
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare tokenVision: boolean;
  declare background: { src: string | null };
  declare environment: {
    darknessLevel: number;
    globalLight: { enabled: boolean; darkness: { min: number; max: number } };
  };
  declare initial: Record<"x" | "y" | "scale", number | null>;
  declare grid: BaseGrid;
  declare dimensions: ReturnType<typeof dimensionsOf>;
  declare tokens: DocumentCollection<TokenDocument>;
  declare walls: DocumentCollection<WallDocument>;
  declare lights: DocumentCollection<AmbientLightDocument>;
  declare notes: DocumentCollection<NoteDocument>;

  override prepareBaseData(): void {
    this.grid = createGrid({ ...asData(this._source.grid), diagonals: Number(settings.get("core", "gridDiagonals")) });
    this.dimensions = dimensionsOf(this);
  }
  override toObject(): Data {
    return super.toObject(true);
  }

  override get collection(): Scenes {
    return world.scenes;
  }
  get isView(): boolean {
    return world.scenes.viewedId === this.id;
  }

  async view(): Promise<this> {
    const drawings: Promise<void>[] = [];
    Hooks.callAll("table.view", this, drawings);
    await Promise.all(drawings);
    return this;
  }

  async activate(): Promise<this> {
    await Promise.all([this.#deactivateOthers(), this.update({ active: true })]);
    return this.view();
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    // v14 drops a v13 background (foundry-vtt-mcp PR 79), unless its server has migrated the record by its stamp (core issue 11220).
    if (host.generation >= 14 && !asText(this._stats.coreVersion).startsWith("13."))
      this.updateSource({ background: { src: null } });
    if (!world.scenes.size && !("active" in data)) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }
  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) this.#takeOver(userId);
  }
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (changes.active) this.#takeOver(userId);
  }

  /** Its own encounters go with it (core issue 7166). One that has no scene stays, with combatants who have no token. */
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    const own = world.combats.filter(({ _source }) => _source.scene === this.id);
    if (userId === game.user.id) void Promise.allSettled(own.map((combat) => combat.delete()));
  }

  #takeOver(userId: string): void {
    void this.view();
    if (userId === game.user.id) void this.#deactivateOthers();
  }

  /** One may be on its way out, and fail. */
  #deactivateOthers(): Promise<unknown> {
    const others = world.scenes.filter((scene) => scene.active && scene !== this);
    return Promise.allSettled(others.map((scene) => scene.update({ active: false })));
  }
}
