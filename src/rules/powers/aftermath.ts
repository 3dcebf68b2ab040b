import { LIMITS } from "../basics.ts";
import { warnOfDeath } from "../campaign/dying.ts";
import type { Fight } from "../combat/fight.ts";
import { isEntangled, loosenGrips } from "../combat/grips.ts";
import { isOut } from "../creature/state.ts";
import type { Rolling } from "../dice/rolling.ts";
import { setOff } from "./cast.ts";
import { readyPowers } from "./ready.ts";

/** Far more than a room of things that burst. It stops two powers that would revive and fell each other for ever. */
const MOST_FALLS = 4 * LIMITS.victims;

/** Works out what each fall sets off, and what that sets off in turn. */
export function* settleAftermath(fight: Fight): Rolling {
  const { log } = fight;
  for (const [count, { fighter, fall, impact, place }] of log.aftermath.entries()) {
    if (count >= MOST_FALLS) break;
    const by = impact.type === "hit" ? impact.by : undefined;
    const attacker = by && fight.fighter(by.uuid, by.token);
    log.place = place;
    if (fall === "down") warnOfDeath(fight, fighter);
    if (fall !== "kill" && isEntangled(fight, fighter)) yield* loosenGrips(fight, fighter);
    if (fall === "down")
      for (const power of readyPowers(fighter, "down")) yield* setOff(fight, fighter, power, { other: attacker });
    if (fall === "kill" && attacker && !isOut(attacker) && !fighter.subject.phantomOf)
      for (const power of readyPowers(attacker, "kill", by.weapon))
        yield* setOff(fight, attacker, power, { other: fighter });
  }
  log.aftermath.length = 0;
  log.place = { scope: "" };
}
