import { weaponAt } from "../../actions/attack/announce.ts";
import { isItem } from "../../data/guards.ts";
import type { Attack } from "../../rules/combat/attack-record.ts";
import type { GameEvent } from "../../rules/combat/events.ts";

const VOLUME = 0.8;

function soundOf({ weapon }: Attack): string {
  const item: unknown = weaponAt(weapon.id);
  return isItem(item, "firearm", "melee") ? item.system.sound : "";
}

/** Each file plays once, however many fire it. Until a first click Foundry would queue them, and then play them all. */
export function playSounds(attacks: Attack[], events: GameEvent[]): void {
  const powers = events.map((event) => (event.type === "power" ? event.power.sound : ""));
  for (const file of new Set([...attacks.map(soundOf), ...powers])) {
    if (!file || game.audio.locked) continue;
    game.audio
      .play(file, { volume: VOLUME, context: game.audio.interface })
      .catch((error: unknown) => console.warn(`Terminals could not play "${file}".`, error));
  }
}
