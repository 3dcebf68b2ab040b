import type { CreatureActor } from "../../data/guards.ts";

/** The builder is fetched when it is first wanted. */
export async function build(actor: CreatureActor, role?: Item.OfType<"role">): Promise<void> {
  const { openBuilder } = await import("./builder.ts");
  await openBuilder(actor, role);
}
