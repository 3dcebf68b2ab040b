import { expectEqual } from "./expect.ts";

const TOKEN_PARTS = ["nameplate", "bars", "effects", "renderFlags", "document.ring", "document.detectionModes"];

/** What disguises, insanity and the cone setting need of a token. It looks at one on view, if there is any. */
export function checkTokens(): void {
  const { prototype } = foundry.canvas.placeables.Token;
  for (const method of ["_draw", "_getBorderColor"])
    expectEqual(`Token#${method}`, typeof Reflect.get(prototype, method), "function");
  expectEqual("dispositionColors.INACTIVE", typeof CONFIG.Canvas.dispositionColors.INACTIVE, "number");
  const [token] = canvas.ready ? (canvas.tokens?.placeables ?? []) : [];
  if (!token) return;
  for (const part of TOKEN_PARTS) expectEqual(`Token#${part}`, typeof foundry.utils.getProperty(token, part), "object");
}
