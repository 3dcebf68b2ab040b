import { asData } from "../../common/objects.ts";
import { SEATS } from "../../common/protocol.ts";
import { canvas } from "../canvas/state.ts";
import type { Token } from "../canvas/token.ts";
import { pan } from "../canvas/view.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { button, h, iconButton, region } from "../dom.ts";
import { game, world } from "../game.ts";
import { Hooks } from "../hooks.ts";

const STEPS = ["Right-click the guard.", "Press Attack, then Fire."];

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

/** It sits in the sidebar, which no window opens over, until it is dismissed or its last step is done. */
function showHint(): void {
  const { isGM } = game.user;
  const finish = async () => {
    Hooks.off("createChatMessage", watching);
    await game.user.setFlag("core", "newcomer", false);
    hint.remove();
  };
  const watching = Hooks.on("createChatMessage", ({ isAuthor, _source }: ChatMessage) => {
    if (isAuthor && _source.type === "request" && asData(_source.system).kind === "attack") void finish();
  });
  const dismiss = iconButton("Dismiss the hint", "xmark", finish);
  // A player may arrive before any GM has, and so before the system's welcome card.
  const survivor = world.actors.find(
    ({ type, _source }) => type === "survivor" && String(game.user.id) in Object(_source.ownership),
  );
  const other = isGM
    ? h("a", { href: "?seat=player1", target: "_blank" }, "Or take a player's seat")
    : survivor && button("Play Terror Town", () => survivor.sheet?.render({ force: true }));
  const steps = h("ol", {}, ...STEPS.map((step) => h("li", {}, step)));
  const hint = h("div", { id: "hint" }, steps, dismiss, other);
  region("sidebar-tabs").after(hint);
}

/** Puts a newcomer three clicks from a first shot. This ends for the seat when the hint does. */
export async function welcome(): Promise<void> {
  const tokenOf = (actor?: { id: unknown } | null) =>
    canvas.tokens?.placeables.find(({ document }) => actor && document.actorId === actor.id);
  tokenOf(game.user.character)?.control();
  if (!game.user.getFlag("core", "newcomer")) return;
  showHint();
  // A GM has no character, and borrows the first player's.
  const character = game.user.character ?? (game.user.isGM ? world.users.get(SEATS.player1._id)?.character : null);
  const token = tokenOf(character);
  if (!token) return;
  token.control();
  const sheet = await character?.sheet?.render({ force: true, position: { left: 8, top: 44 } });
  frame(token, sheet?.element.getBoundingClientRect().right ?? 0);
}
