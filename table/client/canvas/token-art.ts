import type { Container } from "pixi.js";
import { CONST } from "../../data/constants.ts";
import { PIXI } from "../libraries.ts";
import { label, picture } from "./painter.ts";
import type { Token } from "./token.ts";

const MODES = CONST.TOKEN_DISPLAY_MODES;
const TARGETED = 0xff3b30;

export function isShown({ controlled, hover, isOwner }: Token, mode: number): boolean {
  const rules = { [MODES.CONTROL]: controlled, [MODES.OWNER_HOVER]: hover && isOwner, [MODES.HOVER]: hover };
  return mode === MODES.ALWAYS || (mode === MODES.OWNER && isOwner) || Boolean(Reflect.get(rules, mode));
}

function bars({ w, h, document }: Token, unit: number): Container {
  const shape = new PIXI.Graphics();
  for (const [index, name] of ["bar1", "bar2"].entries()) {
    const bar = document.getBarAttribute(name);
    if (bar?.type !== "bar") continue;
    const [share, top] = [
      Math.min(1, Math.max(0, Number(bar.value) / Number(bar.max) || 0)),
      h - (index ? 15 : 24) * unit,
    ];
    shape.beginFill(0, 0.8).drawRect(9 * unit, top, w - 18 * unit, 8 * unit);
    shape
      .beginFill(index ? 0x6aa5f0 : share > 0.5 ? 0x6cc56c : 0xe0884a)
      .drawRect(10 * unit, top + unit, (w - 20 * unit) * share, 6 * unit)
      .endFill();
  }
  return shape;
}

function marks(token: Token, unit: number): Container {
  const { w, h } = token;
  const shape = new PIXI.Graphics()
    .lineStyle(unit * (token.controlled || token.hover ? 5 : 3), token._getBorderColor())
    .drawRoundedRect(3 * unit, 3 * unit, w - 6 * unit, h - 6 * unit, 12 * unit);
  if (!token.isTargeted) return shape;
  shape.lineStyle(6 * unit, TARGETED);
  for (const [x, dx] of [
    [-4 * unit, 1],
    [w + 4 * unit, -1],
  ] as const) {
    for (const [y, dy] of [
      [-4 * unit, 1],
      [h + 4 * unit, -1],
    ] as const) {
      shape
        .moveTo(x + dx * 26 * unit, y)
        .lineTo(x, y)
        .lineTo(x, y + dy * 26 * unit);
    }
  }
  return shape;
}

/** A token's picture, border, bars, target marks, status icons and name. */
export function tokenArt(token: Token, path: string) {
  const { w, h, document } = token;
  const unit = (document.parent?.grid.size ?? 100) / 100;
  const portrait = picture(path, w - 8 * unit, h - 8 * unit);
  portrait.position.set(4 * unit);
  const statuses = (token.actor?.temporaryEffects ?? [])
    .flatMap(({ img }) => img ?? [])
    .flatMap((icon, index) => {
      const [x, y, size] = [(6 + 26 * Math.floor(index / 3)) * unit, (6 + 26 * (index % 3)) * unit, 24 * unit];
      const tile = new PIXI.Graphics().beginFill(0x4a1010, 0.9).drawRoundedRect(x, y, size, size, 4 * unit);
      return [tile, Object.assign(picture(icon, size, size), { x, y })];
    });
  const effects = new PIXI.Container();
  for (const status of statuses) effects.addChild(status);
  const nameplate = Object.assign(label(document.name, 22 * unit), { visible: isShown(token, document.displayName) });
  nameplate.anchor.set(0.5, 0);
  nameplate.position.set(w / 2, h + 2 * unit);
  const elevation = document.elevation ? { elevation: label(`↑${document.elevation}`, 22 * unit) } : {};
  elevation.elevation?.position.set(0, -28 * unit);
  const gauges = Object.assign(bars(token, unit), { visible: isShown(token, document.displayBars) });
  return { portrait, border: marks(token, unit), bars: gauges, effects, nameplate, ...elevation };
}
