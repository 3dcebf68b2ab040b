import type { Card } from "../data/messages.ts";
import { defineAction } from "../writer/actions.ts";
import { revert } from "../writer/revert.ts";
import { Nothing } from "./schemas.ts";

const requestUndo = defineAction({
  kind: "undo",
  gmOnly: true,
  amends: true,
  payload: Nothing,
  plan({ ledger }) {
    revert(ledger);
    ledger.state = "undone";
  },
});

export const undo = (card: Card) => requestUndo({}, { card });
