import { WORLD_COLLECTIONS, isWorldName } from "../common/hierarchy.ts";
import { Collection } from "../data/collection.ts";
import type { CompendiumCollection } from "./documents/compendium.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { ClientDocument } from "./documents/client-document.ts";
import type { Combat } from "./documents/combat.ts";
import type { Item } from "./documents/item.ts";
import type { Folder, JournalEntry, Macro, RollTable } from "./documents/library.ts";
import type { User } from "./documents/user.ts";
import { Combats, Scenes, Users, WorldCollection } from "./documents/world-collection.ts";
import type { Setting } from "./settings.ts";

export const world = {
  users: new Users("User"),
  settings: new WorldCollection<Setting>("Setting"),
  folders: new WorldCollection<Folder>("Folder"),
  actors: new WorldCollection<Actor>("Actor"),
  items: new WorldCollection<Item>("Item"),
  scenes: new Scenes("Scene"),
  combats: new Combats("Combat"),
  journal: new WorldCollection<JournalEntry>("JournalEntry"),
  tables: new WorldCollection<RollTable>("RollTable"),
  macros: new WorldCollection<Macro>("Macro"),
  messages: new WorldCollection<ChatMessage>("ChatMessage"),
};

export function worldCollection(name: string): WorldCollection<ClientDocument> | undefined {
  return isWorldName(name) ? world[WORLD_COLLECTIONS[name]] : undefined;
}

/** The seat's own state. The global `game` gains these members in the order that Foundry's does. */
export const game = {
  ready: false,
  /** Documents are first prepared once all of them have been built. */
  prepares: false,
  packs: new Collection<CompendiumCollection>(),
  get user(): User {
    const user = world.users.current;
    if (!user) throw new Error("There is no game.user before the setup hook.");
    return user;
  },
  hasTracker: false,
  /** Whichever this seat's tracker shows, active or not, and none until it is drawn (core issues 13351 and 14470). */
  get combat(): Combat | null {
    return game.hasTracker ? world.combats.viewed : null;
  },
};
