import * as v from "valibot";
import { cardAt } from "../../data/messages.ts";
import { defineAction, type Job } from "../../writer/actions.ts";
import { cardIdFor } from "../../writer/cards.ts";
import { ACTS } from "./rules/tables.ts";

export const MOVES = [...ACTS, "drop", "withdraw"] as const;

const round = { tunnel: v.string(), turn: v.string(), target: v.string() };
export const Move = v.object({ ...round, move: v.picklist(MOVES), together: v.boolean() });
const Order = v.object({
  ...round,
  order: v.picklist(["begin", "advance", "reset", "add", "remove", "edit", "place", "progress", "rest"]),
  /** The field to edit, where to place an object, or what the rest are to do. */
  detail: v.string(),
  value: v.nullable(v.number()),
});

export type Move = v.InferOutput<typeof Move>;
export type Order = v.InferOutput<typeof Order>;

/** All of a round gathers on one card. A round that was undone gets a new one. */
export function roundKey({ tunnel, turn }: Move | Order): string {
  for (let attempt = 0; ; attempt++) {
    const key = `${tunnel} ${turn} ${attempt}`;
    const id = cardIdFor(key);
    const card = cardAt(id);
    if (card ? card.system.state !== "undone" : !game.messages.has(id)) return key;
  }
}

interface Planner {
  planMove(job: Job<Move>): Promise<void>;
  planOrder(job: Job<Order>): Promise<void>;
}

let loadPlanner: () => Promise<Planner>;

/** The game sends these requests and also plans them, so it is handed in rather than imported. */
export function planWith(load: () => Promise<Planner>): void {
  loadPlanner = load;
}

const shared = { gathers: true, key: roundKey };

export const requestMove = defineAction<Move>({
  ...shared,
  kind: "tunnelMove",
  payload: Move,
  plan: async (job) => (await loadPlanner()).planMove(job),
});

export const requestOrder = defineAction<Order>({
  ...shared,
  kind: "tunnelOrder",
  gmOnly: true,
  payload: Order,
  plan: async (job) => (await loadPlanner()).planOrder(job),
});
