import * as v from "valibot";
import { chosenVisibility } from "../compat.ts";
import { worldIsNewer } from "../data/format.ts";
import type { CreatureActor } from "../data/guards.ts";
import { ownToken } from "../data/lookup.ts";
import { isMessage, type Card, type Request } from "../data/messages.ts";
import { parse } from "../data/parse.ts";
import { Refusal } from "../i18n.ts";
import type { Rolling } from "../rules/dice/rolling.ts";
import { speakerOf } from "./cards.ts";
import { Dice } from "./dice.ts";
import type { Ledger } from "./ledger.ts";

/** What the writer hands to an action's plan. */
export interface Job<Payload> {
  payload: Payload;
  author: User.Implementation;
  /** The author owns it. Reading it refuses the request if it is gone. */
  readonly actor: CreatureActor;
  /** The card being answered. Reading it refuses the request if it is gone or undone. */
  readonly card: Card;
  ledger: Ledger;
  /** The token that it acts from, or null off the map. */
  token: TokenDocument.Implementation | null;
  dice: Dice;
  /** Who may see the request, or an empty list for everyone. */
  audience: string[];
}

export interface Action<Payload> {
  kind: string;
  payload: v.GenericSchema<unknown, Payload>;
  /** Otherwise anyone who owns the actor may ask. */
  gmOnly?: boolean;
  /** It adds to an existing card instead of making one. */
  amends?: boolean;
  /** Requests with the same key share one card, and only the first counts. */
  key?(payload: Payload): string;
  /** Instead, every request with that key counts, and adds to one public card that speaks for nobody. */
  gathers?: boolean;
  /** Records what follows on the ledger, or throws a Refusal. It must not write anything itself. */
  plan(job: Job<Payload>): unknown;
}

export interface Sending {
  actor?: CreatureActor;
  token?: TokenDocument.Implementation | null;
  card?: Card;
  /** The sender's own dice, under the names that the plan will ask for. */
  roll?: Rolling<unknown>;
}

const actions = new Map<string, Action<unknown>>();

export const actionOf = (kind: string): Action<unknown> | undefined => actions.get(kind);

export function authorize(
  user: User.Implementation,
  actor: Actor.Implementation | null | undefined,
  gmOnly = false,
): void {
  if (worldIsNewer()) throw new Refusal("newerWorld");
  if (user.isGM) return;
  if (gmOnly) throw new Refusal("gmOnly");
  if (!actor?.testUserPermission(user, "OWNER")) throw new Refusal("notOwner");
}

/** Registers an action with the writer, and returns the function that requests it. */
export function defineAction<Payload extends Record<string, unknown>>(action: Action<Payload>) {
  actions.set(action.kind, action);

  return async (input: Payload, { actor, token = actor && ownToken(actor), card, roll }: Sending): Promise<Request> => {
    authorize(game.user, actor, action.gmOnly);
    const payload = parse(action.payload, input);
    const visibility = chosenVisibility();
    const dice = new Dice(visibility.blind);
    if (roll) await dice.run(roll);
    const request: unknown = await ChatMessage.create({
      type: "request",
      speaker: speakerOf(actor ?? null, token),
      ...visibility,
      rolls: dice.rolls,
      system: {
        kind: action.kind,
        actor: actor?.uuid ?? "",
        token: token?.uuid ?? "",
        card: card?.id ?? "",
        payload: { ...payload },
        dice: dice.names,
      },
    });
    if (!isMessage(request, "request")) throw new Refusal("cancelled");
    return request;
  };
}
