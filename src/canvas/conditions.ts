import { changesTo } from "../change-hooks.ts";
import { conditionName, summaryOf } from "../data/conditions.ts";
import { isCreature } from "../data/guards.ts";
import { knowledgeOf } from "../data/naming.ts";
import { subjectOf } from "../data/subject.ts";
import { t } from "../i18n.ts";
import { decoration } from "../optional.ts";
import { INK, newLabel } from "./stamps.ts";
import { COUNTDOWN } from "./view.ts";

// Foundry draws a condition's icon on the token. The turns that are left are written across its foot, and never on a neighbour.

type Placeable = foundry.canvas.placeables.Token;

/** How far down a token its bars begin. */
const ABOVE_BAR = 0.8;

const labels = new WeakMap<Placeable, PIXI.Text>();

function countdownOf({ document }: Placeable): string {
  const actor: unknown = document.actor;
  if (!isCreature(actor) || actor.system.down) return "";
  const timed = summaryOf(actor.system).filter(({ turns }) => turns !== null);
  if (timed.length === 0 || knowledgeOf(subjectOf(actor, document)).faceless) return "";
  return timed
    .map((one) =>
      t(`Affliction.onToken.${one.turns ? "later" : "now"}`, { name: conditionName(one), turns: one.turns ?? 0 }),
    )
    .join("\n");
}

const newCountdown = () => Object.assign(newLabel("", INK.close, 32), { name: COUNTDOWN, eventMode: "none" as const });

const showCountdown = decoration("conditions' turns", (token: Placeable) => {
  const [text, known] = [countdownOf(token), labels.get(token)];
  const drawn = known && !known.destroyed ? known : null;
  if (!text) return drawn?.destroy();
  // Added again each time, which keeps it above the picture of the wounds.
  const label = token.addChild(drawn ?? newCountdown());
  labels.set(token, label);
  label.text = text;
  label.scale.set(1);
  label.scale.set(
    Math.min((canvas.grid?.size ?? 100) / 190, token.w / label.width, (token.h * ABOVE_BAR) / label.height),
  );
  label.position.set(token.w / 2, token.h * ABOVE_BAR);
});

export function registerCountdowns(): void {
  Hooks.on("refreshToken", showCountdown);
  for (const hook of changesTo("ActiveEffect")) {
    Hooks.on(hook, ({ parent }: ActiveEffect.Implementation) => {
      for (const token of canvas.tokens?.placeables ?? [])
        if (token.document.actorId === parent?.id) showCountdown(token);
    });
  }
}
