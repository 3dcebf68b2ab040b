import { api } from "../api.ts";
import { idle } from "../writer/queue.ts";
import { expectEqual } from "./expect.ts";
import { resultOf } from "./fight.ts";
import type { Stage } from "./stage.ts";

/** On an unlinked token, whose effects are kept in its delta. */
export async function bearCondition({ victim }: Stage): Promise<void> {
  const listed = () => victim.system.conditions.map(({ key, turns }) => `${key} ${turns}`).join();
  const card = await resultOf(api.inflict(victim, { condition: "blinded", turns: 2 }));
  expectEqual("conditions", listed(), "blinded 2");
  expectEqual("specialStatusEffects.BLIND", victim.statuses.has(CONFIG.specialStatusEffects.BLIND), true);
  await resultOf(api.undo(card));
  expectEqual("conditions", listed(), "");

  await victim.toggleStatusEffect("grabbed", { active: true });
  expectEqual("speed", victim.system.speed, 0);
  await resultOf(api.cure(victim, "grabbed"));
  await idle();
  expectEqual("conditions", listed(), "");
}
