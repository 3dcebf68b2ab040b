import * as v from "valibot";
import type { Card } from "../data/messages.ts";
import { Subject } from "../data/subject.ts";
import { SENSES } from "../rules/abilities.ts";
import { parse } from "../writer/actions.ts";

const HazardFacts = v.object({
  token: v.string(),
  radius: v.number(),
  amount: v.number(),
  sense: v.picklist(SENSES),
  victims: v.array(Subject),
  /** The UUIDs of those who were hidden on the map. */
  unseen: v.optional(v.array(v.string()), []),
});

/** Null for the card of any other ability. */
export const hazardFacts = (card: Card) =>
  "victims" in card.system.facts ? parse(HazardFacts, card.system.facts) : null;
