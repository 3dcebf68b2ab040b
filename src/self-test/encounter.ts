import { placedTokens } from "../data/lookup.ts";
import { TEMPORARY } from "../data/temporary.ts";
import { t } from "../i18n.ts";
import { ROUND_SECONDS } from "../rules/basics.ts";
import { expectEqual, made } from "./expect.ts";
import type { Stage } from "./stage.ts";

/** The fight never begins, so the world's clock stands still, and no one's tracker shows it. */
export async function checkEncounter({ scene, base }: Stage): Promise<void> {
  const tokensBefore = placedTokens(base).length;
  const placed = await scene.createEmbeddedDocuments("Token", [{ name: base.name, actorId: base.id, hidden: true }]);
  const lurker = made("Token", placed?.[0]);
  expectEqual("Token#name", lurker.name, `${base.name} (2)`);
  const marked: object = { flags: TEMPORARY };
  const combat = made("Combat", await Combat.create({ scene: scene.id, active: false, ...marked }));
  await combat.createEmbeddedDocuments("Combatant", [{ tokenId: lurker.id, sceneId: scene.id, actorId: base.id }]);
  expectEqual("Combat#getTimeDelta", combat.getTimeDelta(1, 0, 2, 0), ROUND_SECONDS);

  await combat.rollAll();
  const roll = game.messages.find(({ speaker }) => speaker.token === lurker.id);
  expectEqual("speaker.alias", made("ChatMessage", roll).speaker.alias, t("Card.unknown"));

  await combat.delete();
  await lurker.delete();
  expectEqual("placedTokens.length", placedTokens(base).length, tokensBefore);
}
