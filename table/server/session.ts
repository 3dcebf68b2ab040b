import type { WebSocket } from "ws";
import { messageOf, type Data } from "../common/objects.ts";
import { SEATS, type ClientMessage, type Generation, type ServerMessage } from "../common/protocol.ts";
import { Semaphore } from "../data/utils.ts";
import { plan } from "./operations.ts";
import type { SystemPackage } from "./package.ts";
import type { Store } from "./store.ts";
import { passingOfTime } from "./world-time.ts";

const indexEntry = ({ _id, name, img, type, folder, sort }: Data) => ({ _id, name, img, type, folder, sort });

/** The connected seats. Everything they send or are sent passes through one queue, so all see the same order. */
export class Session {
  readonly #seats = new Map<WebSocket, string>();
  readonly #queue = new Semaphore();

  constructor(
    private readonly store: Store,
    private readonly system: SystemPackage,
    private readonly generation: Generation,
  ) {}

  join(socket: WebSocket, userId: string): void {
    const enqueue = (task: () => unknown) => void this.#queue.add(task).catch(() => socket.terminate());
    enqueue(() => this.#welcome(socket, userId));
    socket.on("message", (data: Buffer) => enqueue(() => this.#receive(socket, userId, JSON.parse(data.toString()))));
    socket.on("close", () => enqueue(() => this.#leave(socket, userId)));
    socket.on("error", () => socket.terminate());
  }

  close(): Promise<void> {
    return this.#queue.add(() => this.store.close());
  }

  #send(socket: WebSocket, message: ServerMessage): void {
    socket.send(JSON.stringify(message));
  }

  #tellOthers(sender: WebSocket, message: ServerMessage): void {
    for (const socket of this.#seats.keys()) if (socket !== sender) this.#send(socket, message);
  }

  #isActive(userId: string): boolean {
    return [...this.#seats.values()].includes(userId);
  }

  #welcome(socket: WebSocket, userId: string): void {
    if (!this.#isActive(userId)) this.#tellOthers(socket, { kind: "presence", userId, active: true });
    this.#seats.set(socket, userId);
    const packs = this.system.packs.map(({ metadata, documents, folders }) => [
      metadata.name,
      { index: documents.map(indexEntry), folders },
    ]);
    this.#send(socket, {
      kind: "welcome",
      userId,
      generation: this.generation,
      manifest: this.system.manifest,
      world: this.store.world(),
      packs: Object.fromEntries(packs),
      active: [...this.#seats.values()],
    });
  }

  #leave(socket: WebSocket, userId: string): void {
    this.#seats.delete(socket);
    if (!this.#isActive(userId)) this.#tellOthers(socket, { kind: "presence", userId, active: false });
  }

  async #receive(socket: WebSocket, userId: string, message: ClientMessage): Promise<void> {
    if (message.kind === "relay") return this.#tellOthers(socket, { ...message, userId });
    try {
      const { outcome, writes } = plan(this.store, message.operation, userId);
      const tick = passingOfTime(this.store, message.operation);
      const time = tick && plan(this.store, tick, SEATS.gm._id);
      if (!message.operation.isLost) await this.store.commit([...writes, ...(time?.writes ?? [])]);
      // The new time is known before the new turn is (core issue 11619).
      if (time) for (const seat of this.#seats.keys()) this.#send(seat, { kind: "outcome", outcome: time.outcome });
      this.#send(socket, { kind: "outcome", outcome, request: message.request });
      this.#tellOthers(socket, { kind: "outcome", outcome });
    } catch (error) {
      this.#send(socket, { kind: "refusal", request: message.request, reason: messageOf(error) });
    }
  }
}
