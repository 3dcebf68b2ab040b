import { fighterOf } from "../data/fighter.ts";
import type { CreatureActor } from "../data/guards.ts";
import { creatureAt, ownToken, placedTokens, tokenAt, tokenOf } from "../data/lookup.ts";
import { isCard } from "../data/messages.ts";
import { subjectOf } from "../data/subject.ts";
import { LIMITS } from "../rules/basics.ts";
import type { Step } from "../rules/combat/events.ts";
import { NOWHERE, type Fight, type Past, type Space } from "../rules/combat/fight.ts";
import type { Fighter } from "../rules/combat/fighter.ts";
import type { Point } from "../rules/combat/geometry.ts";
import { Log } from "../rules/combat/log.ts";
import type { Part } from "../rules/creature/parts.ts";
import type { Afflicted } from "../rules/creature/conditions.ts";
import type { Hit } from "../rules/creature/impact.ts";
import { readingsOf } from "../rules/creature/state.ts";
import { fightRulings, isOn } from "../settings.ts";
import { Ledger } from "../writer/ledger.ts";
import { nextSerial } from "../writer/progress.ts";
import { readStored, type Loaded } from "./fighters.ts";
import { creaturesOn } from "./space/areas.ts";
import type { Token } from "./space/measure.ts";
import { SceneSpace } from "./space/scene.ts";
import { isMarkedDefeated, turnOf } from "./turns/turn.ts";

function stepsSince(at: number, except: string): Step[] {
  const messages: unknown[] = game.messages.contents;
  return messages
    .filter(isCard)
    .filter(({ id, system }) => id !== except && system.step.serial >= at)
    .flatMap(({ id, system }) =>
      system.history.filter((step) => step.at >= at).map((step) => ({ ...step, card: id ?? "" })),
    );
}

/** Play's side of the resolver: fighters read from documents as they are asked for, on the scene of the first of them. */
export class Stage implements Fight {
  readonly rulings = fightRulings();
  readonly log = new Log(nextSerial);
  readonly past: Past;
  readonly now = game.time.worldTime;
  readonly unattended = false;
  readonly loaded = new Map<string, Loaded>();
  #space: SceneSpace | null = null;

  /** With no ledger of its own, it is only for looking. */
  constructor(readonly ledger = new Ledger("")) {
    const events = ledger.entries.filter((entry) => entry.type !== undefined);
    this.past = { steps: ledger.history, events, since: (at) => stepsSince(at, ledger.cardId) };
  }

  get space(): Space {
    return this.#space ?? NOWHERE;
  }

  /** `token` is the one that it acts from, or null off the map. */
  enter(actor: CreatureActor, token: Token | null): Fighter {
    const known = this.loaded.get(actor.uuid);
    if (known) return known.fighter;
    const subject = subjectOf(actor, token);
    const placing = { subject, token: token?.uuid ?? "", hidden: Boolean(token?.hidden), ...turnOf(actor, token) };
    const fighter = fighterOf(actor, placing, isOn("countAmmunition"));
    fighter.dead ||= isMarkedDefeated(actor, token);
    readStored(this.ledger, actor, fighter);
    this.loaded.set(actor.uuid, { fighter, actor, token, readings: readingsOf(fighter) });
    if (token) this.#space ??= new SceneSpace(token, this);
    return fighter;
  }

  fighter(uuid: string, tokenUuid = uuid): Fighter | null {
    const actor = creatureAt(uuid);
    if (!actor) return null;
    const known = this.loaded.get(actor.uuid);
    if (known) return known.fighter;
    const named = tokenAt(tokenUuid);
    if (named?.actor?.uuid === actor.uuid) return this.enter(actor, named);
    const scene = this.#space?.scene;
    const elsewhere = scene && (tokenOf(actor, scene) ?? placedTokens(actor, { linked: true })[0]);
    return this.enter(actor, actor.token ?? elsewhere ?? null);
  }

  heldBy({ subject }: Fighter): Fighter[] {
    const isHeld = ({ conditions }: Afflicted) => conditions.some(({ grip }) => grip?.uuid === subject.uuid);
    for (const { actor, token } of creaturesOn(this.#space?.scene.tokens ?? []))
      if (isHeld(actor.system)) this.enter(actor, token);
    return [...this.loaded.values()].map(({ fighter }) => fighter).filter(isHeld);
  }

  allow(victim: Fighter, { part, amount, ignoreArmor, kind }: Hit): number | null {
    const actor = this.loaded.get(victim.subject.uuid)?.actor;
    return actor ? allowedDamage(actor, { part, amount, ignoreArmor, kind }) : amount;
  }

  tokenOf({ subject }: Fighter): Token | null {
    return this.loaded.get(subject.uuid)?.token ?? null;
  }

  /** A move is taken back with the part of the card that made it. */
  move(token: Token, { x, y }: Point): void {
    this.ledger.scope = this.log.place.scope;
    this.ledger.set(token, { x, y });
  }

  readonly doorState = (door: WallDocument.Implementation): unknown => this.ledger.read(door, "ds");

  positionOf(token: Token): Point {
    return { x: Number(this.ledger.read(token, "x")), y: Number(this.ledger.read(token, "y")) };
  }
}

export interface DamageNotice {
  /** A part's key, or `random`. */
  part: Part;
  amount: number;
  ignoreArmor?: boolean;
  kind?: string;
}

/** Asks modules about some damage. A listener may cancel it, which gives null, or change its amount. */
export function allowedDamage(actor: CreatureActor, damage: DamageNotice): number | null {
  const notice = { ...damage, kind: damage.kind ?? "physical" };
  if (!Hooks.call("terminals.preDamage", actor, notice)) return null;
  return Number.isFinite(notice.amount)
    ? Math.max(0, Math.min(LIMITS.amount, Math.floor(notice.amount)))
    : damage.amount;
}

/** A fighter on a stage of its own, for checking and previewing what it would do. */
export function rehearse(actor: CreatureActor, token: Token | null = ownToken(actor)) {
  const stage = new Stage();
  return { stage, fighter: stage.enter(actor, token) };
}
