import type { Graphics } from "pixi.js";
import { configOf } from "../../data/host.ts";
import { drawnTokens, type TokenDocument } from "../documents/token.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { PIXI } from "../libraries.ts";
import type { Point } from "./grid.ts";
import { canvas } from "./state.ts";
import type { Token } from "./token.ts";

export class TokenLayer extends PIXI.Container {
  hover: Token | null = null;

  get placeables(): Token[] {
    return [...drawnTokens.values()];
  }
  get controlled(): Token[] {
    return this.placeables.filter((token) => token.controlled);
  }
  get ownedTokens(): Token[] {
    return this.placeables.filter((token) => token.actor?.isOwner);
  }
  get(id: string): Token | undefined {
    return canvas.scene?.tokens.get(id)?.object ?? undefined;
  }
  activate(): this {
    return this;
  }
  releaseAll(): number {
    return this.controlled.map((token) => token.release()).length;
  }
  setTargets(ids: Iterable<string>, { mode = "replace" } = {}): void {
    const tokens = [...ids].flatMap((id) => this.get(id) ?? []);
    const stale = mode === "replace" ? [...game.user.targets].filter((token) => !tokens.includes(token)) : [];
    for (const token of stale) token.setTarget(false, { releaseOthers: false });
    for (const token of tokens) token.setTarget(mode !== "release", { releaseOthers: false });
  }

  setHover(token: Token | null): void {
    const previous = this.hover;
    this.hover = token;
    for (const changed of token === previous ? [] : [previous, token]) {
      if (!changed) continue;
      changed.hover = changed === token;
      Hooks.callAll("hoverToken", changed.refresh(), changed.hover);
    }
  }

  draw(document: TokenDocument): void {
    const token: Token = Reflect.construct(Reflect.get(configOf("Token"), "objectClass"), [document]);
    drawnTokens.set(document, this.addChild(token));
    void token.draw();
  }

  erase(document: TokenDocument): void {
    const token = document.object;
    if (!token) return;
    if (this.hover === token) this.setHover(null);
    token.release();
    token.setTarget(false, { releaseOthers: false });
    drawnTokens.delete(document);
    Hooks.callAll("destroyToken", token);
    token.destroy({ children: true });
  }
}

export class GridLayer extends PIXI.Container {
  readonly highlightLayers: Record<string, Graphics | undefined> = {};

  addHighlightLayer(name: string): Graphics {
    return (this.highlightLayers[name] ??= this.addChild(new PIXI.Graphics()));
  }
  highlightPosition(
    name: string,
    { x, y, color = 0x33bbff, border, alpha = 0.25 }: Point & Partial<Record<"color" | "border" | "alpha", number>>,
  ): void {
    const corners = canvas.grid?.getVertices({ x: x + canvas.grid.sizeX / 2, y: y + canvas.grid.sizeY / 2 }) ?? [];
    this.highlightLayers[name]
      ?.lineStyle(border ? 2 : 0, border)
      .beginFill(color, alpha)
      .drawPolygon(corners)
      .endFill();
  }
}
