import { ownConditions } from "../../data/own-conditions.ts";
import { CONDITIONS } from "../../rules/creature/conditions.ts";

// Keeps the rules' list of conditions, with a module's and the GM's own, in step with Foundry's list of statuses.

/** Foundry's own statuses that would pass for ours on a token's HUD, and do nothing. */
const LOOK_ALIKES = new Set(["blind", "poison", "restrain", "stun"]);

/** The keys in the rules' list that came from the GM. */
const merged = new Set<string>();

/** On v14 the list cannot be spliced, so a status is only ever hidden. */
function hideStatuses(ids: ReadonlySet<string>): void {
  for (const status of CONFIG.statusEffects) if (ids.has(status.id)) status.hud = false;
}

/** One of Foundry's own with the same id becomes ours. */
function listStatuses(): void {
  for (const [id, { name, img }] of Object.entries(CONDITIONS)) {
    const known = CONFIG.statusEffects.find((status) => status.id === id);
    if (known) Object.assign(known, { name, img, hud: true });
    else CONFIG.statusEffects.push({ id, name, img });
  }
}

function mergeOwn(): void {
  const changed = new Set(merged);
  hideStatuses(merged);
  for (const key of merged) Reflect.deleteProperty(CONDITIONS, key);
  merged.clear();
  for (const [key, rule] of ownConditions()) {
    if (key in CONDITIONS) continue;
    CONDITIONS[key] = rule;
    merged.add(key);
    changed.add(key);
  }
  listStatuses();
  if (changed.size === 0) return;
  // Their bearers were prepared under the old list.
  const unlinked = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
  for (const actor of [...game.actors, ...unlinked.map((token) => token.actor)])
    if (actor && [...actor.statuses].some((key) => changed.has(key))) actor.reset();
}

export function registerConditions(): void {
  CONFIG.specialStatusEffects.BLIND = "blinded";
  hideStatuses(LOOK_ALIKES);
  // By now every module has added its own, and the world's settings can be read.
  Hooks.once("setup", mergeOwn);
  Hooks.on("terminals.settingChanged", (key) => {
    if (key === "conditions") mergeOwn();
  });
}
