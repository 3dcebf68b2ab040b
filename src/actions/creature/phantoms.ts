import { levelOf } from "../../compat.ts";
import { isCreature, type CreatureActor } from "../../data/guards.ts";
import { placedTokens } from "../../data/lookup.ts";
import { phantomOf } from "../../data/phantoms.ts";
import { Refusal, t } from "../../i18n.ts";
import type { Point } from "../../rules/combat/geometry.ts";
import { authorize } from "../../writer/actions.ts";
import { sceneOf, type Token } from "../space/measure.ts";

/** Its model's body and looks, and nothing that could reach anyone: no items, light, owner or cost in Sanity. */
function phantomData(model: CreatureActor, character: string): object {
  const { system, prototypeToken } = model.toObject();
  return {
    type: "npc",
    name: t("Phantom.actor", { name: model.name }),
    img: model.img,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
    system: { ...system, sanityCost: 0, stream: null },
    prototypeToken: {
      ...prototypeToken,
      name: prototypeToken.name || model.name,
      actorLink: false,
      sight: { enabled: false },
      light: { dim: 0, bright: 0 },
      flags: { terminals: { phantomOf: character } },
    },
  };
}

/** Puts a phantom on the scene of the token whose character imagines it, with its top-left corner at a point. */
export async function placePhantom(beholder: Token, model: CreatureActor, { x, y }: Point): Promise<void> {
  authorize(game.user, null, true);
  if (!beholder.actor) throw new Refusal("actorGone");
  // The typings cannot follow data that is taken from another document.
  const maker: { create(data: object): Promise<unknown> } = Actor;
  const actor = await maker.create(phantomData(model, beholder.actor.uuid));
  if (!isCreature(actor)) throw new Refusal("cancelled");
  const level = levelOf(beholder);
  const place = { x, y, elevation: beholder._source.elevation, ...(level && { level }) };
  try {
    const token = await actor.getTokenDocument(place);
    await sceneOf(beholder).createEmbeddedDocuments("Token", [token.toObject()]);
  } finally {
    if (placedTokens(actor).length === 0) await actor.delete();
  }
}

/** A phantom's actor was made for it, and goes with the last of its tokens. */
export function sweepPhantoms(): void {
  const leaving = new WeakSet<object>();
  const sweep = (actors: (Actor.Implementation | null | undefined)[], userId: string) => {
    if (userId !== game.user.id) return;
    for (const actor of new Set(actors))
      if (actor && phantomOf(actor.prototypeToken) && !leaving.has(actor) && placedTokens(actor).length === 0) {
        leaving.add(actor);
        void actor.delete();
      }
  };
  const baseOf = ({ actorId }: Token) => game.actors.get(actorId ?? "");
  Hooks.on("deleteToken", (token, _options, userId) => sweep([baseOf(token)], userId));
  Hooks.on("deleteScene", ({ tokens }, _options, userId) => sweep(tokens.map(baseOf), userId));
}
