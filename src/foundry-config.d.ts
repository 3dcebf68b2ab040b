import type { Leg } from "./actions/turns/movement.ts";
import type { Unfinished } from "./actions/roles/complete.ts";
import type { MESSAGE_MODELS } from "./data/messages.ts";
import type { ACTOR_MODELS, ITEM_MODELS } from "./data/models.ts";
import type { PAGE_MODELS } from "./data/terminal.ts";

type CoreActorModels = typeof ACTOR_MODELS;

declare global {
  /** Each mode adds its own actor type here. */
  interface TerminalsActorModels extends CoreActorModels {}
}

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: TerminalsActorModels;
    Item: typeof ITEM_MODELS;
    ChatMessage: typeof MESSAGE_MODELS;
    JournalEntryPage: typeof PAGE_MODELS;
  }

  interface FlagConfig {
    ChatMessage: { "dice-so-nice": { skip?: boolean } };
    Combatant: {
      terminals: {
        acted?: number | null;
        moved?: number | null;
        legs?: Leg[];
        began?: number;
        ended?: number;
        offered?: string[];
      };
    };
    Item: { terminals: { grantedBy?: string; unfinished?: Unfinished | null } };
  }
}
