import { canvas } from "../canvas/state.ts";
import type { Token } from "../canvas/token.ts";
import { pan } from "../canvas/view.ts";
import { button, h, iconButton, region } from "../dom.ts";
import { game, world } from "../game.ts";

const PLAYER_HINT = "Right-click an enemy, then press Attack.";
const GM_HINT = "Double-click a character, right-click an enemy, then press Attack.";

/** Shows a token and its nearest enemy in the part of the board that the sheet leaves free. */
function frame(token: Token, covered: number): void {
  const gap = ({ center }: Token) => Math.hypot(center.x - token.center.x, center.y - token.center.y);
  const enemies = canvas.tokens?.placeables.filter((other) => other.isVisible && other.document.disposition < 0) ?? [];
  const [from, to] = [token.center, (enemies.sort((a, b) => gap(a) - gap(b))[0] ?? token).center];
  const { clientWidth, clientHeight } = region("board");
  const margin = 3 * token.w;
  const scale = Math.min(
    0.6,
    (clientWidth - covered) / (Math.abs(to.x - from.x) + margin),
    clientHeight / (Math.abs(to.y - from.y) + margin),
  );
  pan({ x: (from.x + to.x) / 2 - covered / 2 / scale, y: (from.y + to.y) / 2, scale });
}

/** Puts a newcomer one click from a first shot. Dismissing the hint ends this for the seat. */
export async function welcome(): Promise<void> {
  const { character, isGM } = game.user;
  const token = canvas.tokens?.placeables.find(({ document }) => character && document.actorId === character.id);
  token?.control();
  if (!game.user.getFlag("core", "newcomer")) return;
  const dismiss = iconButton("Dismiss the hint", "xmark", () =>
    game.user.setFlag("core", "newcomer", false).then(() => hint.remove()),
  );
  const play = isGM && h("a", { href: "?seat=player1", target: "_blank" }, "Or take a player's seat.");
  // A player may arrive before any GM has, and so before the system's welcome card.
  const survivor = world.actors.find(
    ({ type, _source }) => type === "survivor" && String(game.user.id) in Object(_source.ownership),
  );
  const town = !isGM && survivor && button("Play Terror Town", () => survivor.sheet?.render({ force: true }));
  const hint = h("p", { id: "hint" }, h("span", {}, isGM ? GM_HINT : PLAYER_HINT, " ", play), town, dismiss);
  region("table").append(hint);
  if (!token) return;
  const sheet = await character?.sheet?.render({ force: true, position: { left: 8, top: 44 } });
  frame(token, sheet?.element.getBoundingClientRect().right ?? 0);
}
