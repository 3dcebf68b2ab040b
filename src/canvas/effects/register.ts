import { attacksOn } from "../../actions/attack/blows.ts";
import { newsOn } from "../../actions/creature/harm.ts";
import type { Token } from "../../actions/space/measure.ts";
import { creatureAt, tokenAt, tokenOf } from "../../data/lookup.ts";
import type { Card } from "../../data/messages.ts";
import { mayObserve } from "../../data/naming.ts";
import { seesPhantomsOf } from "../../data/phantoms.ts";
import { animateByModule } from "../../integrations/automated-animations.ts";
import { decoration } from "../../optional.ts";
import { recordOf } from "../../rules/basics.ts";
import type { Attack } from "../../rules/combat/attack-record.ts";
import type { GameEvent } from "../../rules/combat/events.ts";
import { isOnView, isSeen } from "../view.ts";
import { playCues, stopCues, type Cue } from "./player.ts";
import { playSounds } from "./sounds.ts";
import { attackShapes, powerShapes } from "./strikes.ts";
import { wordsOver } from "./words.ts";

const LEVELS = ["all", "words", "none"] as const;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "terminals.effects": string;
    "core.photosensitiveMode": boolean;
  }
}

const wantsCalm = (): boolean =>
  game.settings.get("core", "photosensitiveMode") || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Finds each creature's token on this map. One that the card places on another scene has none here. */
function tokenFinder(card: Card): (uuid: string) => Token | null {
  const placed = attacksOn(card).flatMap(({ attacker, token, victims }) => [{ subject: attacker, token }, ...victims]);
  const named = new Map([
    ...card.system.history.map(({ uuid, token }) => [uuid, token] as const),
    ...placed.map(({ subject, token }) => [subject.uuid, token] as const),
  ]);
  return (uuid) => {
    const actor = creatureAt(uuid);
    const token = tokenAt(named.get(uuid) ?? "") ?? (actor && tokenOf(actor));
    return isOnView(token) ? token : null;
  };
}

function shapesOfPowers(events: GameEvent[], find: (uuid: string) => Token | null): Cue[] {
  return events.flatMap((event, index) => {
    const bearer = event.type === "power" && find(event.subject.uuid);
    if (!bearer) return [];
    const reached = events.slice(index).flatMap(({ subject }) => find(subject.uuid) ?? []);
    const others = reached.filter((token) => token !== bearer);
    return powerShapes(bearer, event.power, event.point, others);
  });
}

function wordsOf(events: GameEvent[], find: (uuid: string) => Token | null, still: boolean): Cue[] {
  const words = [...new Set(events.map(({ subject }) => subject.uuid))].flatMap((uuid) => {
    const [token, own] = [find(uuid), events.filter(({ subject }) => subject.uuid === uuid)];
    const isSecret = token?.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !token.isOwner;
    return token && isSeen(token) && !isSecret ? wordsOver(token, own, still) : [];
  });
  // Lettering is the slow part, so a crowd's is spread over several frames.
  return words.map((cue, index) => ({ ...cue, from: cue.from + Math.min(5 * index, 300) }));
}

const sound = decoration("sounds", playSounds);
const handOver = decoration("call to Automated Animations", animateByModule);

const draw = decoration("effects", (card: Card, attacks: Attack[], events: GameEvent[]) => {
  const level = game.settings.get("terminals", "effects");
  // A tab in the background draws no frames.
  if (!canvas.ready || document.hidden || level === "none") return;
  const [find, still] = [tokenFinder(card), wantsCalm()];
  const shapes = level === "all" && !still ? [...attacks.flatMap(attackShapes), ...shapesOfPowers(events, find)] : [];
  playCues([...shapes, ...wordsOf(events, find, still)]);
});

/** `isNew` is the card's first step, in which its attacks were made. Later ones only answer them. */
function show(card: Card, isNew: boolean): void {
  if (!card.visible || !card.isContentVisible || card.system.outcome === "undone") return;
  const attacks = isNew ? attacksOn(card) : [];
  const events = newsOn(card).filter(
    ({ subject, unseen }) => seesPhantomsOf(subject.phantomOf) && (!unseen || mayObserve(subject.uuid)),
  );
  sound(attacks, events);
  const ours = attacks.filter((attack) => !handOver(card, attack));
  draw(card, ours, events);
}

/** Shows each result on the map as it is written. A card that was there before the page loaded shows nothing. */
export function registerEffects(): void {
  game.settings.register("terminals", "effects", {
    scope: "client",
    config: true,
    name: "TERMINALS.Settings.effects.name",
    hint: "TERMINALS.Settings.effects.hint",
    type: String,
    choices: recordOf<string, string>(LEVELS, (level) => `TERMINALS.Settings.effects.${level}`),
    default: "all",
  });
  const created = new WeakSet<object>();
  Hooks.on("createChatMessage", (message) => void created.add(message));
  Hooks.on("terminals.cardFinished", (card) => show(card, created.delete(card)));
  Hooks.on("canvasTearDown", stopCues);
}
