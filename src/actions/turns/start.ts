import { factsOf } from "../../data/cards.ts";
import { tokenAt } from "../../data/lookup.ts";
import type { Card } from "../../data/messages.ts";
import { Refusal } from "../../i18n.ts";
import type { Token } from "../space/measure.ts";

const isIn = ({ combatants }: Combat.Implementation, { uuid }: Token) =>
  combatants.some(({ token }) => token?.uuid === uuid);

/** One that these tokens are in, or else the one on their scene. An encounter seldom names its scene. */
function encounterFor(tokens: Token[], scene: Scene.Implementation): Combat.Implementation | undefined {
  const combats = game.combats.contents.toSorted((a, b) => Number(b.active) - Number(a.active));
  return (
    combats.find((combat) => tokens.some((token) => isIn(combat, token))) ??
    combats.find((combat) => combat.scene === scene || combat.combatants.some(({ token }) => token?.parent === scene))
  );
}

/** Puts an attack's attacker and victims into an encounter, rolls their initiative and begins. */
export async function startCombat(card: Card): Promise<void> {
  const facts = factsOf(card, "attack");
  const placed = [facts, ...facts.victims].flatMap(({ token }) => tokenAt(token) ?? []);
  const scene = placed[0]?.parent;
  if (!scene) throw new Refusal("targetGone");
  const tokens = [...new Set(placed)].filter(({ parent }) => parent === scene);
  const combat = encounterFor(tokens, scene) ?? (await Combat.create({ scene: scene.id, active: true }));
  if (!combat) return;
  const joining = tokens.filter((token) => !isIn(combat, token));
  await combat.createEmbeddedDocuments(
    "Combatant",
    joining.map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden })),
  );
  await combat.rollAll();
  if (!combat.active) await combat.activate();
  if (!combat.started) await combat.startCombat();
}
