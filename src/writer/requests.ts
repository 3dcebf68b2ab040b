import { creatureAt, tokenAt } from "../data/lookup.ts";
import { cardAt, type Request } from "../data/messages.ts";
import { parse } from "../data/parse.ts";
import { Refusal } from "../i18n.ts";
import { copyOf } from "../rules/basics.ts";
import { actionOf, authorize, type Job } from "./actions.ts";
import { amendCard, cardIdFor, finishBacklog, writeCard } from "./cards.ts";
import { Dice } from "./dice.ts";
import { Ledger } from "./ledger.ts";
import { holdClaim } from "./queue.ts";

/** A request as it was when the writer took it up. Its author can edit the message, so nothing reads that again. */
function snapshotOf({ id, author, whisper, blind, rolls, system }: Request) {
  const listed = whisper.filter((user) => typeof user === "string");
  return {
    ...copyOf({
      kind: system.kind,
      actor: system.actor,
      token: system.token,
      card: system.card,
      payload: system.payload,
    }),
    id: id ?? "",
    author,
    blind,
    // The author of a whisper sees it without being listed. A card has another author, so it must list them.
    audience: listed.length === 0 || blind || !author?.id ? listed : [...new Set([...listed, author.id])],
    rolls: new Map(system.dice.map((name, index) => [name, rolls[index]] as const).reverse()),
  };
}
type Snapshot = ReturnType<typeof snapshotOf>;

interface Planned {
  cardId: string;
  write?: () => Promise<void>;
}

/** Works a request out from the rules and the present state, and returns the write that makes it so. */
async function plan(request: Snapshot): Promise<Planned> {
  const { author, audience, id } = request;
  const action = actionOf(request.kind);
  if (!action || !author) throw new Refusal("unknownRequest");
  const actor = creatureAt(request.actor);
  if (!actor && !action.gmOnly) throw new Refusal("actorGone");
  authorize(author, actor, action.gmOnly);
  const payload = parse(action.payload, request.payload);

  const cardId = action.amends ? request.card : cardIdFor(action.key?.(payload) ?? `request ${id}`);
  const card = cardAt(cardId);
  if (card && (!(action.amends || action.gathers) || card.system.requests.includes(id))) return { cardId };

  const [token, replay] = [tokenAt(request.token), request.rolls.size > 0];
  const job: Job<unknown> = {
    payload,
    author,
    audience,
    token: actor && token?.actor?.uuid === actor.uuid ? token : null,
    ledger: new Ledger(card ?? action.kind, id),
    dice: new Dice(true, request.rolls),
    get actor() {
      if (!actor) throw new Refusal("actorGone");
      return actor;
    },
    get card() {
      if (!card || card.system.state === "undone" || card.system.state === "refused") throw new Refusal("cardClosed");
      return card;
    },
  };
  const amended = action.amends || card ? job.card : null;
  await action.plan(job);
  if (amended) return { cardId, write: () => amendCard(amended, job.ledger) };
  const sender = action.gathers
    ? { actor: null }
    : { actor, token: job.token, whisper: audience, blind: request.blind };
  return { cardId, write: () => writeCard({ id: cardId, ...sender, replay }, job.ledger, job.dice.rolls) };
}

function refusal({ author }: Snapshot, cardId: string, error: unknown): Planned {
  if (!(error instanceof Refusal)) console.error("Terminals could not work out a request.", error);
  const { key, values } = error instanceof Refusal ? error : new Refusal("fault");
  const ledger = new Ledger("refusal");
  ledger.keep("refusal", { key, values });
  ledger.state = "refused";
  return { cardId, write: () => writeCard({ id: cardId, actor: null, whisper: [author?.id ?? game.user.id] }, ledger) };
}

/** Safe to repeat: a request that already has its card is only marked as handled. */
export async function handle(message: Request): Promise<void> {
  await finishBacklog();
  const present = () => game.messages.has(message.id ?? "");
  if (!present() || message.system.state !== "waiting") return;
  const request = snapshotOf(message);
  const refusalId = cardIdFor(`refusal ${request.id}`);
  const { cardId, write }: Planned = cardAt(refusalId)
    ? { cardId: refusalId }
    : await plan(request).catch((error: unknown) => refusal(request, refusalId, error));
  await write?.();
  await holdClaim();
  if (present()) await message.update({ system: { state: "handled", card: cardId } });
}
