import { creaturesOn } from "../../actions/space/areas.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { selectedTokens } from "../../data/lookup.ts";
import { t } from "../../i18n.ts";
import type { Token } from "../../actions/space/measure.ts";
import { pick } from "./pick.ts";

// An actor in the sidebar is only the pattern for its unlinked tokens. Each of those has wounds and rounds of its own.

const copiesAmong = (tokens: Iterable<Token>, actor: CreatureActor) =>
  actor.isToken ? [] : creaturesOn([...tokens].filter(({ actorId }) => actorId === actor.id));

/** The actor of the one token of this actor that is selected, or else the actor itself. */
export function selectedSelf(actor: CreatureActor): CreatureActor {
  const [one, ...others] = copiesAmong(selectedTokens(), actor);
  return one && others.length === 0 ? one.actor : actor;
}

/** The same, but asks when the scene has such tokens and the selection does not say. Null is a cancelled question. */
export async function meantSelf(actor: CreatureActor): Promise<CreatureActor | null> {
  const selected = copiesAmong(selectedTokens(), actor);
  if (selected.length === 1) return selectedSelf(actor);
  const copies = selected.length > 0 ? selected : copiesAmong(canvas.scene?.tokens ?? [], actor);
  const shown = copies.filter(({ token }) => game.user.isGM || !token.hidden);
  if (shown.length === 0 || copies.some(({ token }) => token.actorLink)) return actor;
  const choices = shown.map(({ token }, index) => ({
    value: String(index),
    name: shown.length > 1 ? t("WhichToken.numbered", { name: token.name, number: index + 1 }) : token.name,
    img: token.texture.src,
  }));
  const none = { value: "none", name: t("WhichToken.none"), img: actor.img };
  const picked = await pick(t("WhichToken.title"), t("WhichToken.hint", { name: actor.name }), [...choices, none]);
  return picked === undefined ? null : (shown[Number(picked)]?.actor ?? actor);
}
