import { volley } from "../actions/attack/volley.ts";
import type { Token } from "../actions/space/measure.ts";
import { creatureAt, selectedTokens } from "../data/lookup.ts";
import { areCopies } from "../documents/token.ts";
import { Refusal } from "../i18n.ts";
import { attempt } from "./attempt.ts";

/** A token and its copies on the scene, but for those who are down, or hidden while it is not. */
export const copiesOf = (token: Token): Token[] =>
  token.parent?.tokens.filter(
    (other) => areCopies(token, other) && other.hidden === token.hidden && !creatureAt(other.uuid)?.system.down,
  ) ?? [];

export function select(tokens: Token[]): void {
  for (const { object } of tokens) object?.control({ releaseOthers: false });
}

/** Every selected creature attacks this user's target. */
export async function attackWithSelected(): Promise<unknown> {
  const target = game.user.targets.first()?.document;
  const byName = selectedTokens().toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const members = byName.flatMap((token) => {
    const actor = creatureAt(token.uuid);
    return actor && token !== target ? { actor, token } : [];
  });
  if (members.length === 0) throw new Refusal("noAttackers");
  if (!target) throw new Refusal("noTarget");
  return volley(members, target);
}

export function registerVolleyKey(): void {
  game.keybindings.register("terminals", "volley", {
    name: "TERMINALS.Volley.attack",
    editable: [{ key: "KeyV", modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }],
    onDown() {
      void attempt(attackWithSelected);
      return true;
    },
  });
}
