import { expectEqual } from "./expect.ts";

const TOKEN_PARTS = ["nameplate", "bars", "effects", "renderFlags", "document.ring", "document.detectionModes"];

function checkEffects(): void {
  expectEqual("core.photosensitiveMode", typeof game.settings.get("core", "photosensitiveMode"), "boolean");
  expectEqual("game.audio.play", typeof game.audio.play, "function");
  expectEqual("game.audio.locked", typeof game.audio.locked, "boolean");
  if (!game.audio.locked) expectEqual("game.audio.interface", typeof game.audio.interface, "object");
  if (!canvas.ready) return;
  expectEqual("canvas.app.ticker.add", typeof canvas.app?.ticker.add, "function");
  expectEqual("canvas.controls.addChild", typeof canvas.controls?.addChild, "function");
  expectEqual("canvas.stage.scale.x", typeof canvas.stage?.scale.x, "number");
  expectEqual("grid.getTopLeftPoint", typeof canvas.grid?.getTopLeftPoint, "function");
}

/** What phantoms, disguises, insanity and the cone setting need of a token. It looks at one on view, if there is any. */
export function checkTokens(): void {
  const { prototype } = foundry.canvas.placeables.Token;
  for (const method of ["_draw", "_getBorderColor", "setTarget"])
    expectEqual(`Token#${method}`, typeof Reflect.get(prototype, method), "function");
  expectEqual("dispositionColors.INACTIVE", typeof CONFIG.Canvas.dispositionColors.INACTIVE, "number");
  expectEqual("Token#isVisible", "isVisible" in prototype, true);
  expectEqual("Combatant#visible", "visible" in Combatant.prototype, true);
  expectEqual("Actor#getTokenDocument", typeof Actor.prototype.getTokenDocument, "function");
  checkEffects();
  const [token] = canvas.ready ? (canvas.tokens?.placeables ?? []) : [];
  if (!token) return;
  for (const part of TOKEN_PARTS) expectEqual(`Token#${part}`, typeof foundry.utils.getProperty(token, part), "object");
}
