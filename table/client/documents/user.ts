import { asText, messageOf, randomID, type Data } from "../../common/objects.ts";
import { CONST } from "../../data/constants.ts";
import type { Color } from "../../data/utils.ts";
import type { Token } from "../canvas/token.ts";
import { CONFIG } from "../config.ts";
import { gameSocket } from "../connection.ts";
import { game, world } from "../game.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Macro } from "./library.ts";
import type { Users } from "./world-collection.ts";

const PLAYERS_MAY = ["MACRO_SCRIPT", "MESSAGE_WHISPER", "QUERY_USER", "WALL_DOORS", "PING_CANVAS"];
const answers = new Map<unknown, (answer: Data) => void>();

class UserTargets extends Set<Token> {
  get ids(): (string | null)[] {
    return [...this].map((token) => token.id);
  }
}

export class User extends ClientDocument {
  static override documentName = "User" as const;
  declare role: number;
  declare color: Color;
  declare character: Actor | null;
  declare hotbar: Record<string, string | null>;
  active = false;
  readonly targets = new UserTargets();

  override get collection(): Users {
    return world.users;
  }
  override getUserLevel(user: User = game.user): number {
    return user === this ? 3 : 0;
  }
  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }
  get isSelf(): boolean {
    return this === world.users.current;
  }
  get isActiveGM(): boolean {
    return this === world.users.activeGM;
  }
  hasRole(role: number | keyof typeof CONST.USER_ROLES): boolean {
    return this.role >= (typeof role === "string" ? CONST.USER_ROLES[role] : role);
  }
  can(permission: string): boolean {
    return this.isGM || PLAYERS_MAY.includes(permission);
  }
  hasPermission(permission: string): boolean {
    return this.can(permission);
  }

  async assignHotbarMacro(macro: Macro | null, slot: number | string | null, { fromSlot }: Data = {}): Promise<this> {
    const free = Array.from({ length: 50 }, (_, index) => index + 1).find((number) => !this.hotbar[number]);
    const hotbar = { ...(fromSlot ? { [asText(fromSlot)]: null } : {}), [asText(slot ?? free)]: macro?.id ?? null };
    await this.update({ hotbar });
    return this;
  }

  query(name: string, data: unknown, { timeout }: { timeout?: number } = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (!CONFIG.queries[name]) throw new Error(`The query "${name}" is not registered.`);
      if (!this.active) throw new Error(`${this.name} is not connected.`);
      const question = { id: randomID(), to: this.id, name, data };
      answers.set(question.id, ({ result, error }) => (error ? reject(new Error(asText(error))) : resolve(result)));
      if (timeout) setTimeout(() => reject(new Error(`The query "${name}" timed out.`)), timeout);
      if (this.isSelf) void answer(question).then(receiveAnswer);
      else gameSocket.emit("query", question);
    });
  }
}

async function answer({ id, name, data }: Data): Promise<Data> {
  try {
    return { id, result: await CONFIG.queries[asText(name)]?.(data) };
  } catch (error) {
    return { id, error: messageOf(error) };
  }
}

function receiveAnswer(reply: Data): void {
  answers.get(reply.id)?.(reply);
  answers.delete(reply.id);
}

export function listenToQueries(): void {
  gameSocket.on("answer", receiveAnswer);
  gameSocket.on("query", async (question: Data) => {
    if (question.to === game.user.id) gameSocket.emit("answer", await answer(question));
  });
}
