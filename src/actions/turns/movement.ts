import { isCreature, type CreatureActor } from "../../data/guards.ts";
import { phantomOf } from "../../data/phantoms.ts";
import { t } from "../../i18n.ts";
import { tidyFeet } from "../../rules/combat/geometry.ts";
import { isOn } from "../../settings.ts";
import { isWritten } from "../../writer/apply.ts";
import { issue } from "../../writer/cards.ts";
import { enqueue } from "../../writer/queue.ts";
import { act } from "../play.ts";
import { creaturesOn, creaturesWhere, type Placed } from "../space/areas.ts";
import { sceneOf, unitFeet, type Position, type Token } from "../space/measure.ts";
import { reactToMove } from "./proximity.ts";
import { fightOf, hasActed } from "./turn.ts";

interface Move {
  origin: Position;
  destination: Position;
  method: string;
  /** In the scene's units. */
  passed: { cost: number };
}

// The typings lack this hook, which foundryvtt.com/api lists under hookEvents for v13 and v14.
declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      moveToken: (token: Token, move: Move, operation: object, user: User.Implementation) => void;
    }
  }
}

/** A Move may be made in several drags or key presses, so each client adds them up. */
const walked = new WeakMap<object, { round: number; feet: number }>();
/** The tokens whose latest update was the writer's: a dodge step, or its undo. */
const pushed = new WeakSet<Token>();

function spendMove(token: Token, actor: CreatureActor, { passed }: Move, isMine: boolean): void {
  const fight = fightOf(actor, token);
  if (!fight || fight.combat.combatant !== fight.combatant) return;
  const [{ combatant }, { round }, { speed }] = [fight, fight.combat, actor.system];
  const tally = walked.get(combatant);
  const before = tally?.round === round ? tally.feet : 0;
  const feet = tidyFeet(before + passed.cost * unitFeet(sceneOf(token)));
  walked.set(combatant, { round, feet });

  if (!isMine) return;
  if (before <= speed && feet > speed) ui.notifications.warn(t("Map.tooFar", { feet, speed }));
  // The mover may write their own combatant's flags, so this needs no GM.
  if (!hasActed(combatant)) void combatant.setFlag("terminals", "acted", round);
  else if (before === 0) ui.notifications.warn(t("Map.actionSpent"));
}

const mindsNeighbours = ({ actor: { system } }: Placed): boolean =>
  !system.down && (isOn("partingAttacks") || system.ailments.includes("insanity"));

async function tellBystanders(mover: Placed, { origin, destination }: Move): Promise<void> {
  const bystanders = creaturesWhere(mover.token, (token) => token !== mover.token && !phantomOf(token)).filter(
    mindsNeighbours,
  );
  if (mover.token.hidden || phantomOf(mover.token) || bystanders.length === 0) return;
  await reactToMove(mover, bystanders, origin, destination);
}

async function releaseGrips({ token, actor }: Placed): Promise<void> {
  if (!creaturesOn(token.parent?.tokens ?? []).some((other) => other.actor.system.conditions.some(({ grip }) => grip)))
    return;
  await issue(foundry.utils.randomID(), { kind: "cure", actor, token }, (ledger, dice) =>
    act({ ledger, dice, actor, token }, { type: "moved" }),
  );
}

function onMove(token: Token, move: Move, isMine: boolean): void {
  const actor: unknown = token.actor;
  if (pushed.has(token) || move.method === "undo" || !isCreature(actor)) return;
  spendMove(token, actor, move, isMine);
  enqueue(() => tellBystanders({ token, actor }, move));
  enqueue(() => releaseGrips({ token, actor }));
}

export function registerMovement(): void {
  Hooks.on("updateToken", (token, changed) => {
    if (isWritten(changed)) pushed.add(token);
    else pushed.delete(token);
  });
  // Deferred, so that it does not matter which of the two hooks fires first.
  Hooks.on("moveToken", (token, move, _operation, user) => queueMicrotask(() => onMove(token, move, user.isSelf)));
}
