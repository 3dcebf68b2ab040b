import * as v from "valibot";
import { defineCard } from "../kinds.ts";

declare global {
  interface TerminalsCards {
    hallucination: { name: string; words: string };
  }
}

defineCard("hallucination", {
  facts: v.object({ name: v.string(), words: v.string() }),
  template: "chat/hallucination",
  view: (facts) => facts,
});

defineCard("refusal", {
  facts: v.object({ key: v.string(), values: v.record(v.string(), v.union([v.string(), v.number()])) }),
});
