import { isCreature } from "../../data/guards.ts";
import { phantomOf } from "../../data/phantoms.ts";
import { actsWith } from "../../documents/combat.ts";
import { t } from "../../i18n.ts";
import { sum } from "../../rules/basics.ts";
import { tidyFeet } from "../../rules/combat/geometry.ts";
import { isOn } from "../../settings.ts";
import { isWritten } from "../../writer/apply.ts";
import { enqueue } from "../../writer/queue.ts";
import { creaturesWhere, type Placed } from "../space/areas.ts";
import { sceneOf, unitFeet, type Position, type Token } from "../space/measure.ts";
import { releaseGrips } from "./loose-ends.ts";
import { reactToMove, withdrawOffers } from "./proximity.ts";
import { fightOf, isMarkedDefeated } from "./turn.ts";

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

export type Leg = { round: number; origin: { x: number; y: number }; feet: number };

/** A Move may be made in several drags or key presses, faster than its flag is stored. So each client adds them up. */
const walked = new WeakMap<object, Leg[]>();
/** The tokens whose latest update was the writer's: a dodge step, or its undo. */
const pushed = new WeakSet<Token>();

const legsOf = (combatant: Combatant.Implementation): Leg[] =>
  (walked.get(combatant) ?? combatant.getFlag("terminals", "legs") ?? []).filter(
    ({ round }) => round === combatant.parent?.round,
  );

/** The mover may write their own combatant's flags, so this needs no GM. */
function keepLegs(combatant: Combatant.Implementation, legs: Leg[], isMine: boolean): void {
  walked.set(combatant, legs);
  if (isMine) void combatant.update({ flags: { terminals: { moved: legs[0]?.round ?? null, legs } } });
}

function spendMove({ token, actor }: Placed, { origin, passed }: Move, isMine: boolean): void {
  const fight = fightOf(actor, token);
  if (!fight || !actsWith(fight.combatant, fight.combat.combatant)) return;
  const [{ combatant }, { round }, { speed }] = [fight, fight.combat, actor.system];
  const legs = legsOf(combatant);
  const leg = { round, origin: { x: origin.x, y: origin.y }, feet: passed.cost * unitFeet(sceneOf(token)) };
  const before = sum(legs.map(({ feet }) => feet));
  const feet = tidyFeet(before + leg.feet);
  keepLegs(combatant, [...legs, leg], isMine);

  if (!isMine) return;
  if (tidyFeet(before) <= speed && feet > speed) ui.notifications.warn(t("Map.tooFar", { feet, speed }));
  if (legs.length === 0 && combatant.getFlag("terminals", "acted") === round)
    ui.notifications.warn(t("Map.actionSpent"));
}

/** Foundry's undo takes a token back to where one leg began. Back at the first, the action is free again. */
function refundMove({ token, actor }: Placed, { destination }: Move, isMine: boolean): void {
  const combatant = fightOf(actor, token)?.combatant;
  const legs = combatant ? legsOf(combatant) : [];
  const undone = legs.findLastIndex(({ origin }) => origin.x === destination.x && origin.y === destination.y);
  if (combatant && undone >= 0) keepLegs(combatant, legs.slice(0, undone), isMine);
}

const mindsNeighbours = ({ actor, token }: Placed): boolean =>
  (isOn("partingAttacks") || actor.system.ailments.includes("insanity")) &&
  !actor.system.down &&
  !isMarkedDefeated(actor, token);

async function tellBystanders(mover: Placed, { origin, destination }: Move): Promise<void> {
  const bystanders = creaturesWhere(mover.token, (token) => token !== mover.token && !phantomOf(token)).filter(
    mindsNeighbours,
  );
  if (mover.token.hidden || phantomOf(mover.token) || bystanders.length === 0) return;
  await reactToMove(mover, bystanders, origin, destination);
}

function onMove(token: Token, move: Move, isMine: boolean): void {
  const actor: unknown = token.actor;
  if (pushed.has(token) || !isCreature(actor)) return;
  const [mover, isUndo] = [{ token, actor }, move.method === "undo"];
  (isUndo ? refundMove : spendMove)(mover, move, isMine);
  enqueue(() => (isUndo ? withdrawOffers(token, move.destination) : tellBystanders(mover, move)));
  enqueue(() => releaseGrips(token.parent));
}

export function registerMovement(): void {
  Hooks.on("updateToken", (token, changed) => {
    if (isWritten(changed)) pushed.add(token);
    else pushed.delete(token);
  });
  // Deferred, so that it does not matter which of the two hooks fires first.
  Hooks.on("moveToken", (token, move, _operation, user) => queueMicrotask(() => onMove(token, move, user.isSelf)));
}
