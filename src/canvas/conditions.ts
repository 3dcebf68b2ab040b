import { briefly, conditionName, summaryOf } from "../data/conditions.ts";
import { isCreature } from "../data/guards.ts";
import { knowledgeOf } from "../data/naming.ts";
import { subjectOf } from "../data/subject.ts";
import { decoration } from "../optional.ts";
import { INK } from "./stamps.ts";

// Foundry draws a condition's icon on the token. The turns that are left are written above it.

type Placeable = foundry.canvas.placeables.Token;

const labels = new WeakMap<Placeable, PIXI.Text>();

function countdownOf({ document }: Placeable): string {
  const actor: unknown = document.actor;
  if (!isCreature(actor) || actor.system.down) return "";
  const timed = summaryOf(actor.system).filter(({ turns }) => turns !== null);
  if (timed.length === 0 || knowledgeOf(subjectOf(actor, document)).faceless) return "";
  return timed.map((one) => briefly(conditionName(one), one.turns)).join("\n");
}

function newLabel(): PIXI.Text {
  const style = { fontFamily: "IBM Plex Sans", fontSize: 32, fontWeight: "600", align: "center" } as const;
  const label = new PIXI.Text("", {
    ...style,
    fill: INK.close,
    stroke: INK.dark,
    strokeThickness: 8,
    lineJoin: "round",
  });
  label.anchor.set(0.5, 1);
  return Object.assign(label, { name: "terminals.countdown", eventMode: "none" as const });
}

const showCountdown = decoration("conditions' turns", (token: Placeable) => {
  const [text, known] = [countdownOf(token), labels.get(token)];
  const drawn = known && !known.destroyed ? known : null;
  if (!text) return drawn?.destroy();
  const label = drawn ?? token.addChild(newLabel());
  labels.set(token, label);
  label.text = text;
  label.scale.set((canvas.grid?.size ?? 100) / 190);
  label.position.set(token.w / 2, 0);
});

export function registerCountdowns(): void {
  Hooks.on("refreshToken", showCountdown);
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, ({ parent }: ActiveEffect.Implementation) => {
      for (const token of canvas.tokens?.placeables ?? [])
        if (token.document.actorId === parent?.id) showCountdown(token);
    });
  }
}
