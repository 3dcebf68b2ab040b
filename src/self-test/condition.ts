import { api } from "../api.ts";
import { idle } from "../writer/queue.ts";
import { expectEqual, made } from "./expect.ts";
import { resultOf } from "./fight.ts";
import { itemData, type Stage } from "./stage.ts";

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

export async function usePower({ shooter, target, victim }: Stage): Promise<void> {
  const powers = [{ trigger: "use", target: "other", range: 30, outcomes: [{ type: "condition", key: "stunned" }] }];
  const system: object = { powers };
  const items = await shooter.createEmbeddedDocuments("Item", [itemData({ type: "ability" as const, system })]);
  const card = await resultOf(api.use(made("ability", items?.[0]), { target }));
  const effect = victim.effects.find(({ statuses }) => statuses.has("stunned"));
  made("ActiveEffect", effect);
  await resultOf(api.undo(card));
  expectEqual("statuses.has", victim.statuses.has("stunned"), false);
}
