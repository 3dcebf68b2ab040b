import type { Attribute } from "../basics.ts";
import type { Fight } from "../combat/fight.ts";
import { mustBeAble, type Fighter } from "../combat/fighter.ts";
import { check, payAdrenaline, spendAction } from "../combat/suffer.ts";
import { isCleared } from "../creature/access.ts";
import { succeeds, type RollChoices } from "../dice/check.ts";
import type { Rolling } from "../dice/rolling.ts";
import { Refusal } from "../refusal.ts";

/** What opens a lock. With none of these, only the GM can. */
export interface Lock {
  /** The `system.key` of an item that fits it, or `""`. */
  item: string;
  /** The access level that it lets in, or `""`. */
  access: string;
  attribute: Attribute;
  /** For a check that forces it. */
  targetNumber: number | null;
  /** Those who have failed that check. Each gets one try. */
  failed: readonly string[];
}

/** What someone brings to a lock. */
export interface Credentials {
  uuid: string;
  /** The keys of all that they carry. */
  items: readonly string[];
  access: string | null;
}

export type WayIn = "item" | "access" | "force";

/** The easiest way through a lock that is open to someone. */
export function wayIn(lock: Lock, { uuid, items, access }: Credentials): WayIn | null {
  if (lock.item && items.includes(lock.item)) return "item";
  if (isCleared(access, lock.access)) return "access";
  return lock.targetNumber !== null && !lock.failed.includes(uuid) ? "force" : null;
}

export interface Unlocking {
  /** The container's name. */
  name: string;
  lock: Lock;
  credentials: Credentials;
  choices: RollChoices;
}

/** Like a door, a lock takes an action, whether it opens or not. */
export function* tryLock(fight: Fight, fighter: Fighter, { name, lock, credentials, choices }: Unlocking): Rolling {
  mustBeAble(fighter);
  const way = wayIn(lock, credentials);
  if (!way) throw new Refusal(lock.targetNumber === null ? "noWayIn" : "lockTried", { name });
  let opened = true;
  if (way === "force" && lock.targetNumber !== null) {
    const { attribute, targetNumber } = lock;
    yield* payAdrenaline(fight, fighter, choices.adrenaline);
    const total = yield* check(fight, fighter, { attribute }, targetNumber, { name: "lock", choices });
    opened = succeeds(total, targetNumber);
  }
  fight.log.tell(fighter, { type: "lockTried", container: name, way, opened });
  yield* spendAction(fight, fighter);
}
