import type { CreatureActor } from "../../data/guards.ts";

const loadTools = () => import("./tools.ts");

export const openParty = async () => (await loadTools()).partyPanel().render({ force: true });
export const openHouseRules = async () => (await loadTools()).houseRules().render({ force: true });
export const openOwnConditions = async () => (await loadTools()).ownConditionsWindow().render({ force: true });
export const openDisguise = async (actor: CreatureActor) => (await loadTools()).editDisguise(actor);

export async function toggleParty(): Promise<unknown> {
  const panel = (await loadTools()).partyPanel();
  return panel.rendered ? panel.close() : panel.render({ force: true });
}
