import type * as v from "valibot";
import { Refusal, type Values } from "../i18n.ts";
import type { Entry } from "./messages.ts";
import { parse } from "./parse.ts";

declare global {
  /** The facts that each kind of card keeps. A kind adds itself here, in the file that has its schema and its view. */
  interface TerminalsCards {
    refusal: { key: string; values: Values };
  }
}

export type CardKind = keyof TerminalsCards;

export interface FactsRule<Kind extends CardKind> {
  facts: v.GenericSchema<unknown, TerminalsCards[Kind]>;
  /** Whether these facts leave a question open. */
  waits?(facts: TerminalsCards[Kind]): boolean;
}

const rules: { [Kind in CardKind]?: FactsRule<Kind> } = {};

export function defineFacts<Kind extends CardKind>(kind: Kind, rule: FactsRule<Kind>): void {
  Object.assign(rules, { [kind]: rule });
}

const hasFacts = (kind: string): kind is CardKind => Object.hasOwn(rules, kind);

/** What a card keeps, as a fresh copy that a plan may change and store back. A card of another kind is refused. */
export function factsOf<Kind extends CardKind>(
  { system }: { system: { kind: string; facts: object } },
  kind: Kind,
): TerminalsCards[Kind] {
  const rule: FactsRule<Kind> | undefined = rules[kind];
  if (!rule || system.kind !== kind) throw new Refusal(kind === "attack" ? "notAttack" : "alreadyAnswered");
  return parse(rule.facts, system.facts);
}

function factsWait<Kind extends CardKind>(kind: Kind, facts: object): boolean {
  const rule: FactsRule<Kind> | undefined = rules[kind];
  return rule?.waits?.(parse(rule.facts, facts)) ?? false;
}

/** Whether a card with these contents waits for someone's answer. */
export function leavesQuestions(kind: string, facts: object, entries: readonly Entry[]): boolean {
  return entries.some(({ type }) => type === "asked") || (hasFacts(kind) && factsWait(kind, facts));
}
