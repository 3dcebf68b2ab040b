import { creatureAt } from "../data/lookup.ts";
import { cardAt, type Card, type Request } from "../data/messages.ts";
import { Refusal } from "../i18n.ts";
import { actionOf, authorize, parse, type Job } from "./actions.ts";
import { amendCard, cardIdFor, writeCard } from "./cards.ts";
import { Dice } from "./dice.ts";
import { Ledger } from "./ledger.ts";
import { holdClaim } from "./queue.ts";

/** The author of a whisper sees it without being listed. A card has another author, so it must list them. */
function audienceOf({ whisper, blind, author }: Request): string[] {
  const listed = whisper.filter((id) => typeof id === "string");
  return listed.length === 0 || blind || !author?.id ? listed : [...new Set([...listed, author.id])];
}

function jobFor(request: Request, author: User.Implementation, payload: unknown, card: Card | null): Job<unknown> {
  const { dice, actor: uuid } = request.system;
  return {
    payload,
    author,
    audience: audienceOf(request),
    ledger: new Ledger(card ?? undefined, request.id ?? undefined),
    cup: new Dice(true, new Map(dice.map((name, index) => [name, request.rolls[index]]))),
    get actor() {
      const actor = creatureAt(uuid);
      if (!actor) throw new Refusal("actorGone");
      return actor;
    },
    get card() {
      if (!card || card.system.state === "undone" || card.system.state === "refused") throw new Refusal("cardClosed");
      return card;
    },
  };
}

/** Works a request out from the rules and the present state, and returns the write that makes it so. */
async function plan(request: Request): Promise<{ cardId: string; write?: () => Promise<void> }> {
  const { author, system, id } = request;
  const action = actionOf(system.kind);
  if (!action || !author) throw new Refusal("unknownRequest");
  const actor = creatureAt(system.actor);
  if (!actor && !action.gmOnly) throw new Refusal("actorGone");
  authorize(author, actor, action.gmOnly);
  const payload = parse(action.payload, system.payload);

  const cardId = action.amends ? system.card : cardIdFor(action.key?.(payload) ?? `request ${id}`);
  const card = cardAt(cardId);
  const adds = action.amends || action.gathers;
  if (card && (!adds || card.system.requests.includes(id ?? ""))) return { cardId };

  const job = jobFor(request, author, payload, card);
  const amended = action.amends || card ? job.card : null;
  await action.plan(job);
  if (amended) return { cardId, write: () => amendCard(amended, job.ledger) };
  const sender = action.gathers ? { actor: null } : { actor, whisper: job.audience, blind: request.blind };
  const heading = { id: cardId, kind: action.kind, ...sender };
  return { cardId, write: () => writeCard({ ...heading, replay: system.dice.length > 0 }, job.ledger, job.cup.rolls) };
}

function refusal(request: Request, cardId: string, error: unknown) {
  if (!(error instanceof Refusal)) console.error("Terminals could not work out a request.", error);
  const { key, values } = error instanceof Refusal ? error : new Refusal("fault");
  const ledger = new Ledger();
  ledger.state = "refused";
  ledger.facts = { key, values };
  const whisper = [request.author?.id ?? game.user.id];
  return { cardId, write: () => writeCard({ id: cardId, kind: "refusal", actor: null, whisper }, ledger) };
}

/** Safe to repeat: a request that already has its card is only marked as handled. */
export async function handle(request: Request): Promise<void> {
  const present = () => game.messages.has(request.id ?? "");
  if (!present() || request.system.state !== "waiting") return;
  const refusalId = cardIdFor(`refusal ${request.id}`);
  const { cardId, write } = cardAt(refusalId)
    ? { cardId: refusalId, write: undefined }
    : await plan(request).catch((error: unknown) => refusal(request, refusalId, error));
  await write?.();
  await holdClaim();
  if (present()) await request.update({ system: { state: "handled", card: cardId } });
}
