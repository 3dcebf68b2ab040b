import type { DisplayObject, Rectangle } from "pixi.js";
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

export class Token extends PIXI.Container {
  controlled = false;
  hover = false;
  #art: DisplayObject[] = [];

  constructor(readonly document: TokenDocument) {
    super();
    this.eventMode = "static";
    this.interactiveChildren = false;
    this.cursor = "pointer";
    Object.defineProperty(this, "name", { get: () => document.name });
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

  refresh(flags: Record<string, boolean> = { refreshState: true }): this {
    if (this.destroyed) return this;
    for (const part of this.#art) part.destroy();
    this.#art = tokenArt(this);
    this.#art.forEach((part, index) => this.addChildAt(part, index));
    this.position.set(this.document.x, this.document.y);
    this.hitArea = new PIXI.Rectangle(0, 0, this.w, this.h);
    this.alpha = this.document.hidden ? 0.5 : 1;
    this.visible = this.isVisible;
    Hooks.callAll("refreshToken", this, flags);
    requestPaint();
    return this;
  }
}
