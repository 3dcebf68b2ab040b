import { usablePowers } from "../../actions/items/powers.ts";
import { isItem } from "../../data/guards.ts";
import { documentAt } from "../../data/lookup.ts";
import { pinCheck, pinItem } from "./macros.ts";

export function registerHotbar(): void {
  // Foundry needs its answer at once: false says that the drop is ours.
  Hooks.on("hotbarDrop", (_hotbar: unknown, dropped: object, slot: number | string) => {
    const { type, uuid, actor, attribute }: Record<string, unknown> = { ...dropped };
    const item = documentAt(String(uuid));
    if (type === "terminals.check") void pinCheck(actor, attribute, Number(slot));
    else if (isItem(item, "firearm", "melee")) void pinItem(item, "promptAttack", Number(slot));
    else if (isItem(item, "specialty")) void pinItem(item, "promptCheck", Number(slot));
    else if (item instanceof Item && usablePowers(item).length > 0) void pinItem(item, "promptUse", Number(slot));
    else return true;
    return false;
  });
}
