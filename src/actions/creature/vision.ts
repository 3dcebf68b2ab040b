import { lightRangeOf, withLightRange } from "../../compat.ts";
import { isCreature, isItem, isOurItem } from "../../data/guards.ts";
import { hasOutcome } from "../../data/powers.ts";
import { SIGHT } from "../../rules/combat/geometry.ts";
import type { Power } from "../../rules/powers/power.ts";
import { isOn } from "../../settings.ts";
import { enqueue, holdClaim } from "../../writer/queue.ts";
import { feetToUnits, sceneOf, type Token } from "../space/measure.ts";

/** One field of a token that we have set, with the value that it gets back. */
interface Loan {
  path: string;
  own: unknown;
  ours: unknown;
}

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Token: { terminals: { vision?: Loan[] } };
  }
}

const NIGHT_VISION = "lightAmplification";
/** How far lit things are seen. It is lent like a field, though v13 and v14 keep it in different places. */
const LIGHT_RANGE = "lightRange";

/** The fields that the rules have a say in just now. A token with sight turned off is left blind. */
function wanted(token: Token): Map<string, unknown> {
  const actor: unknown = token.actor;
  const fields = new Map<string, unknown>();
  if (!isCreature(actor)) return fields;
  const set = (group: string, values: object) =>
    Object.entries(values).forEach(([key, value]) => value !== undefined && fields.set(`${group}.${key}`, value));
  const [beam, range] = [feetToUnits(sceneOf(token), actor.system.light), feetToUnits(sceneOf(token), SIGHT.feet)];

  if (beam > 0) set("light", { bright: beam, dim: beam, angle: SIGHT.beamDegrees });
  if (!token._source.sight.enabled) return fields;
  if (isOn("coneVision")) fields.set("sight.angle", SIGHT.coneDegrees).set(LIGHT_RANGE, range);
  if (actor.system.nightVision)
    set("sight", { ...CONFIG.Canvas.visionModes[NIGHT_VISION]?.vision.defaults, range, visionMode: NIGHT_VISION });
  return fields;
}

/** What a GM changes while a field is on loan stays, both now and when the loan ends. */
function changesFor(token: Token): TokenDocument.UpdateData[] {
  const stored = (path: string): unknown =>
    path === LIGHT_RANGE ? lightRangeOf(token) : (foundry.utils.getProperty(token._source, path) ?? null);
  const [fields, loans] = [wanted(token), token.getFlag("terminals", "vision") ?? []];
  const kept = loans.filter(({ path, ours }) => fields.get(path) === ours);
  if (kept.length === loans.length && kept.length === fields.size) return [];

  const changes: Record<string, unknown> = {};
  for (const loan of loans) if (!kept.includes(loan) && stored(loan.path) === loan.ours) changes[loan.path] = loan.own;
  for (const [path, ours] of fields) {
    if (kept.some((loan) => loan.path === path)) continue;
    kept.push({ path, own: path in changes ? changes[path] : stored(path), ours });
    changes[path] = ours;
  }
  const { [LIGHT_RANGE]: reach, ...plain } = changes;
  const modes = reach !== undefined && withLightRange(token, typeof reach === "number" ? reach : null);
  return [{ ...plain, ...modes, _id: token.id, flags: { terminals: { vision: kept } } }];
}

function mirror(concerns: (token: Token) => boolean): void {
  enqueue(async () => {
    for (const scene of game.scenes) {
      const updates = () => scene.tokens.filter(concerns).flatMap(changesFor);
      if (updates().length === 0) continue;
      await holdClaim();
      await scene.updateEmbeddedDocuments("Token", updates());
    }
  });
}

/** A light that a wound or a condition can put out. */
const isFickleLight = ({ part, when, unless, outcomes }: Power): boolean =>
  Boolean(part || when || unless) && outcomes.some(({ type }) => type === "light");

/** Keeps each token's sight and light in step with its flashlight, its helmet and the cone setting. */
export function registerVision(): void {
  const mirrorAll = () => mirror(() => true);
  const mirrorActor = ({ id }: { id: string | null }) => mirror(({ actorId }) => actorId === id);
  const mirrorBearer = (item: Item.Implementation) => {
    const typed: unknown = item;
    const matters = isItem(typed, "gear", "armor", "ability") || (isOurItem(typed) && hasOutcome(typed, "light"));
    if (item.parent && matters) mirrorActor(item.parent);
  };
  const mirrorFickle = (actor: unknown) => {
    if (isCreature(actor) && actor.system.powers.some(isFickleLight)) mirrorActor(actor);
  };
  Hooks.on("updateActor", mirrorFickle);
  for (const change of ["create", "update", "delete"] as const)
    Hooks.on(`${change}ActiveEffect`, ({ parent }: ActiveEffect.Implementation) => mirrorFickle(parent));
  Hooks.on("createItem", mirrorBearer);
  Hooks.on("updateItem", mirrorBearer);
  Hooks.on("deleteItem", mirrorBearer);
  Hooks.on("createToken", (created) => mirror((token) => token === created));
  Hooks.on("updateToken", (updated, changed) => {
    if (["sight", "actorId", "actorLink"].some((key) => key in changed)) mirror((token) => token === updated);
  });
  // An imported scene brings its tokens with it, and no hook is called for them.
  Hooks.on("createScene", (scene) => mirror(({ parent }) => parent === scene));
  Hooks.on("updateScene", (scene, changed) => {
    if ("grid" in changed || "tokens" in changed) mirror(({ parent }) => parent === scene);
  });
  Hooks.on("terminals.settingChanged", (key) => {
    if (key === "coneVision") mirrorAll();
  });
  Hooks.on("terminals.writerReady", mirrorAll);

  // A prototype token knows no scene, so its standard range is in feet.
  Hooks.on("preCreateToken", (token) => {
    const actor: unknown = token.baseActor;
    if (token.parent && isCreature(actor) && token._source.sight.range === SIGHT.feetInDark)
      token.updateSource({ sight: { range: feetToUnits(token.parent, SIGHT.feetInDark) } });
  });
}
