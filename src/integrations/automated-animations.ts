import { tokensHit, weaponAt } from "../actions/attack/announce.ts";
import { tokenAt } from "../data/lookup.ts";
import type { Card } from "../data/messages.ts";
import { t } from "../i18n.ts";
import type { Attack } from "../rules/combat/attack-record.ts";

// The one route is the module's own call. It also reads chat messages for `flags.terminals.itemUuid` and
// `data-item-uuid`, so a card must never store either.

declare global {
  var AutomatedAnimations:
    { playAnimation(token: object, item: object, options: object): Promise<unknown> } | undefined;
}

/** The module shows its animation to everyone, so one user calls it: whoever asked for the attack. */
function isCaller({ system, author }: Card): boolean {
  return Boolean((game.messages.get(system.requests[0] ?? "")?.author ?? author)?.isSelf);
}

/** Hands an attack to Automated Animations, if it is there and all may see it. True means that ours is not drawn. */
export function animateByModule(card: Card, attack: Attack): boolean {
  const [module, token] = [globalThis.AutomatedAnimations, tokenAt(attack.token)];
  const plain = attack.victims.filter(({ unseen, subject }) => !unseen && !subject.phantomOf);
  const targets = plain.flatMap((victim) => tokenAt(victim.token)?.object ?? []);
  if (!module || !token?.object || token.hidden || card.whisper.length > 0 || targets.length === 0) return false;
  const hit = tokensHit(attack);
  const options = { targets, hitTargets: targets.filter(({ document }) => hit.includes(document)), playOnMiss: true };
  const item = weaponAt(attack.weapon.id) ?? { name: attack.weapon.name || t("Unarmed") };
  const play = async (source: object) => module.playAnimation(source, item, options);
  if (isCaller(card))
    play(token.object).catch((error: unknown) =>
      console.error("Automated Animations could not play an attack.", error),
    );
  return true;
}
