import { isRevealed } from "../data/disguise.ts";
import { isCreature, type CreatureActor } from "../data/guards.ts";
import { creatureAt } from "../data/lookup.ts";
import { knowledgeOf, type Knowledge } from "../data/naming.ts";
import { isThere, phantomOf } from "../data/phantoms.ts";
import { seenBody } from "../data/seen-body.ts";
import { subjectOf } from "../data/subject.ts";
import { picturePut, putPicture } from "../documents/token.ts";
import { t } from "../i18n.ts";
import { decoration } from "../optional.ts";
import { planOf } from "../rules/creature/body-plans.ts";
import { gaugeOf, presentParts, severityOf, type Severity } from "../rules/creature/body.ts";
import type { Part } from "../rules/creature/parts.ts";
import { drawWounds } from "./wounds.ts";

// Each token is drawn as this viewer may know it. Nothing that is stored changes.

/** The typings lack the container of status icons. */
type Placeable = foundry.canvas.placeables.Token & { effects?: PIXI.Container };

function lookAt({ document }: Placeable) {
  const actor: unknown = document.actor;
  if (!isCreature(actor)) return null;
  const subject = subjectOf(actor, document);
  return { actor, subject, known: knowledgeOf(subject) };
}

const knowledge = decoration("tokens' disguises", (token: Placeable) => lookAt(token)?.known);

const figures = new WeakMap<Placeable, PIXI.Graphics>();

/** Foundry refreshes a moving token on every frame, so the figure is drawn again only when it has changed. */
function showWounds(token: Placeable, actor: CreatureActor, known: Knowledge): void {
  const body = known.picture ? seenBody(actor, known) : actor.system;
  const parts = presentParts(body).map((part): [Part, Severity] => [part, severityOf(gaugeOf(body, part))]);
  const isShown = known.wounds && parts.some(([, wound]) => wound !== "whole");
  const plan = isShown ? planOf(body) : null;
  const name = `terminals.wounds ${plan} ${parts.map((part) => part.join(":")).join(" ")}`;
  let figure = figures.get(token);
  if (figure && !figure.destroyed && (!isShown || figure.name !== name)) figure.destroy();
  if (!isShown) return;
  if (!figure || figure.destroyed) {
    figure = token.addChild(Object.assign(new PIXI.Graphics(), { name, eventMode: "none" as const }));
    figures.set(token, figure);
    drawWounds(figure, plan, parts);
  }
  const unit = (canvas.grid?.size ?? 100) / 100;
  figure.scale.set(unit);
  figure.position.set(token.w + 8 * unit, 16 * unit);
}

const dress = decoration("tokens' names and wounds", (token: Placeable) => {
  const look = lookAt(token);
  const { nameplate, bars, effects } = token;
  if (!look || !nameplate) return;
  const { actor, subject, known } = look;
  const beholder = game.user.isGM && creatureAt(subject.phantomOf ?? "");
  if (known.faceless) {
    for (const telling of [bars, effects]) if (telling) telling.visible = false;
    Object.assign(nameplate, { text: known.name, visible: token.hover });
  } else if (beholder) {
    nameplate.text = t("Phantom.nameplate", { name: subject.name, beholder: beholder.name });
  } else if (subject.alias && token.isOwner) {
    nameplate.text = t("Disguise.nameplate", { name: subject.name, alias: subject.alias });
  } else if (subject.alias || isRevealed(subject.uuid)) {
    Object.assign(nameplate, { text: known.name, visible: nameplate.visible || token.hover });
  }
  showWounds(token, actor, known);
});

function refreshAll(): void {
  for (const token of canvas.tokens?.placeables ?? []) {
    const isStale = picturePut(token.document) !== knowledge(token)?.picture;
    token.renderFlags.set(isStale ? { redraw: true } : { refresh: true });
  }
}

/** A phantom comes and goes with its character's psychosis. */
function refreshPhantoms(): void {
  for (const token of canvas.tokens?.placeables ?? []) {
    if (!phantomOf(token.document)) continue;
    if (!isThere(token.document) && game.user.targets.has(token)) token.setTarget(false, { releaseOthers: false });
    token.renderFlags.set({ refresh: true });
  }
}

export function registerTokens(): void {
  CONFIG.Token.objectClass = class TerminalsPlaceable extends CONFIG.Token.objectClass {
    override get isVisible(): boolean {
      return super.isVisible && isThere(this.document);
    }

    protected override _draw(...options: Parameters<Placeable["_draw"]>) {
      putPicture(this.document, knowledge(this)?.picture);
      return super._draw(...options);
    }

    protected override _getBorderColor() {
      const { INACTIVE, NEUTRAL, FRIENDLY } = CONFIG.Canvas.dispositionColors;
      const known = knowledge(this);
      if (known?.faceless) return INACTIVE;
      return known?.side ? { neutral: NEUTRAL, friendly: FRIENDLY }[known.side] : super._getBorderColor();
    }
  };
  Hooks.on("refreshToken", dress);
  Hooks.on("terminals.knowledgeChanged", refreshAll);
  for (const hook of ["updateActor", "updateUser", "deleteActor"] as const) Hooks.on(hook, refreshPhantoms);
  Hooks.on("updateActor", ({ id }, changed) => {
    if ("ownership" in changed) return refreshAll();
    for (const token of canvas.tokens?.placeables ?? []) if (token.document.actorId === id) dress(token);
  });
}
