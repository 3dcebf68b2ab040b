import { defineFacts, factsOf, type CardKind, type FactsRule } from "../../data/cards.ts";
import type { Card, Entry } from "../../data/messages.ts";
import type { AddButton } from "./buttons.ts";
import type { AddFold } from "./folds.ts";

/** One kind of card: what it keeps, how it is drawn for this viewer above its lines, and its buttons. */
interface Definition<Kind extends CardKind> extends FactsRule<Kind> {
  /** A name below templates/. The default shows the view's `text` and `buttons`. */
  template?: string;
  view?(facts: TerminalsCards[Kind], card: Card, button: AddButton, fold: AddFold): object;
  /** Picks out the entries that the template shows by itself. */
  shows?(entry: Entry): boolean;
  /** Whether the time for answering a waiting card has run out. */
  expired?(card: Card): boolean;
  /** It offers something for one round only, and so is drawn again when the round changes. */
  fleeting?(facts: TerminalsCards[Kind]): boolean;
}

/** A definition with its facts read in. */
export interface Drawable extends Pick<Definition<CardKind>, "shows" | "expired"> {
  template: string;
  view(card: Card, button: AddButton, fold: AddFold): object;
  fleeting(card: Card): boolean;
}

const drawables = new Map<string, Drawable>();

/** A kind that is not defined keeps no facts, and shows its title (`TERMINALS.Title.<kind>`), its lines and Undo. */
export function defineCard<Kind extends CardKind>(kind: Kind, definition: Definition<Kind>): void {
  defineFacts(kind, definition);
  drawables.set(kind, {
    template: "chat/plain",
    ...definition,
    view: (card, button, fold) => definition.view?.(factsOf(card, kind), card, button, fold) ?? {},
    fleeting: (card) => definition.fleeting?.(factsOf(card, kind)) ?? false,
  });
}

export const drawableOf = ({ system }: Card): Drawable | undefined => drawables.get(system.kind);
