import type { Container, Rectangle, Text } from "pixi.js";
import { CONST } from "../../data/constants.ts";
import type { Actor } from "../documents/actor.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { PIXI } from "../libraries.ts";
import type { Point } from "./grid.ts";
import { requestPaint } from "./painter.ts";
import { isSeenThrough, testCollision, visibility } from "./sight.ts";
import { canvas } from "./state.ts";
import { tokenArt } from "./token-art.ts";

export const dispositionColors = {
  CONTROLLED: 0xffa23e,
  FRIENDLY: 0x4fc7b5,
  NEUTRAL: 0xe8cf5a,
  HOSTILE: 0xe0524a,
  SECRET: 0xa612d4,
  INACTIVE: 0x666666,
};

export class Token extends PIXI.Container {
  controlled = false;
  hover = false;
  #art: ReturnType<typeof tokenArt> | undefined;
  /** Only a drawing loads the picture, and a refresh keeps it (core issue 7828). */
  #picture = "";
  readonly renderFlags = {
    set: (flags: Record<string, boolean>): void => void (flags.redraw ? this.draw() : this.refresh(flags)),
  };

  constructor(readonly document: TokenDocument) {
    super();
    this.eventMode = "static";
    this.interactiveChildren = false;
    this.cursor = "pointer";
    Object.defineProperty(this, "name", { get: () => document.name });
  }

  get nameplate(): Text | undefined {
    return this.#art?.nameplate;
  }
  get bars(): Container | undefined {
    return this.#art?.bars;
  }
  get effects(): Container | undefined {
    return this.#art?.effects;
  }
  get id(): string | null {
    return this.document.id;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get scene(): Scene | null {
    return this.document.parent;
  }
  get w(): number {
    return this.document.getSize().width;
  }
  get h(): number {
    return this.document.getSize().height;
  }
  get center(): Point {
    const { x, y } = this.document.getCenterPoint();
    return new PIXI.Point(x, y);
  }
  get bounds(): Rectangle {
    return new PIXI.Rectangle(this.document.x, this.document.y, this.w, this.h);
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }
  get inCombat(): boolean {
    return this.document.inCombat;
  }
  get combatant(): unknown {
    return this.document.combatant;
  }
  /** Owning a token does not make it visible (foundryvtt-dcc/dcc issue 872). */
  get isVisible(): boolean {
    if (this.document.hidden && !game.user.isGM) return false;
    if (!visibility.tokenVision || this.controlled || isSeenThrough(this.document)) return true;
    return canvas.ready && visibility.testVisibility(this.center, { tolerance: Math.min(this.w, this.h) / 4 });
  }

  checkCollision(destination: Point, { origin = this.center, type = "move" as const, mode = "any" } = {}): unknown {
    return testCollision(origin, destination, { type, mode });
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of canvas.tokens?.controlled ?? []) if (other !== this) other.release();
    if (this.controlled || !this.isOwner) return this.controlled;
    this.controlled = true;
    Hooks.callAll("controlToken", this.refresh(), true);
    return true;
  }

  release(): boolean {
    if (!this.controlled) return true;
    this.controlled = false;
    Hooks.callAll("controlToken", this.refresh(), false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = game.user;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this.refresh(), targeted);
  }

  _getBorderColor(): number {
    const { SECRET, HOSTILE, NEUTRAL, FRIENDLY, CONTROLLED } = dispositionColors;
    return this.controlled ? CONTROLLED : ([SECRET, HOSTILE, NEUTRAL, FRIENDLY][this.document.disposition + 2] ?? 0);
  }

  async _draw(_options: object): Promise<void> {
    this.#picture = this.document.texture.src ?? CONST.DEFAULT_TOKEN;
  }

  /** Whatever a system has added to the token goes too. */
  async draw(): Promise<this> {
    for (const child of this.removeChildren()) child.destroy({ children: true });
    this.#art = undefined;
    const drawing = this._draw({});
    Hooks.callAll("drawToken", this);
    this.refresh({ refreshPosition: true });
    await drawing;
    return this;
  }

  refresh(flags: Record<string, boolean> = { refreshState: true }): this {
    if (this.destroyed) return this;
    for (const part of Object.values(this.#art ?? {})) part.destroy({ children: true });
    this.#art = tokenArt(this, this.#picture);
    Object.values(this.#art).forEach((part, index) => part && this.addChildAt(part, index));
    this.position.set(this.document.x, this.document.y);
    this.hitArea = new PIXI.Rectangle(0, 0, this.w, this.h);
    // Otherwise a player who steps onto a body could not pick their token up again.
    this.zIndex = Number(this.isOwner) + Number(this.controlled);
    this.alpha = this.document.hidden ? 0.5 : 1;
    this.visible = this.isVisible;
    Hooks.callAll("refreshToken", this, flags);
    requestPaint();
    return this;
  }
}
