import { messageOf } from "../common/objects.ts";
import type { ClientMessage, Operation, Outcome, ServerMessage, Welcome } from "../common/protocol.ts";
import { host } from "../data/host.ts";
import { Hooks, logErrors } from "./hooks.ts";

type Listener = (payload: never, userId: string) => unknown;
type Update = Exclude<ServerMessage, Welcome>;

export interface Receiver {
  outcome(outcome: Outcome): unknown[];
  presence(userId: string, active: boolean): void;
}

const CLOSED = "The practice table is not running. Start it again, then reload this page.";
const pending = new Map<number, { resolve: (documents: unknown[]) => void; reject: (error: Error) => void }>();
const listeners = new Map<string, Listener[]>();
const backlog: Update[] = [];
let receiver: Receiver | undefined;
let socket: WebSocket | undefined;
let lastRequest = 0;

function send(message: ClientMessage): void {
  if (socket?.readyState !== WebSocket.OPEN) throw new Error(CLOSED);
  socket.send(JSON.stringify(message));
}

function handle(message: Update): void {
  if (!receiver) backlog.push(message);
  else if (message.kind === "presence") receiver.presence(message.userId, message.active);
  else if (message.kind === "relay") {
    for (const listener of listeners.get(message.channel) ?? []) {
      logErrors(() => Reflect.apply(listener, undefined, [message.payload, message.userId]));
    }
  } else {
    const request = pending.get(message.request ?? 0);
    pending.delete(message.request ?? 0);
    if (message.kind === "refusal") return request?.reject(new Error(message.reason));
    try {
      const documents = receiver.outcome(message.outcome);
      request?.resolve(documents);
    } catch (error) {
      console.error(error);
      request?.reject(new Error(messageOf(error)));
    }
  }
}

export function connect(seat: string): Promise<Welcome> {
  return new Promise((resolve, reject) => {
    socket = new WebSocket(`ws://${location.host}/seat/${seat}`);
    socket.addEventListener("message", ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.kind === "welcome") resolve(message);
      else handle(message);
    });
    socket.addEventListener("close", () => {
      for (const request of [{ reject }, ...pending.values()]) request.reject(new Error(CLOSED));
      Hooks.callAll("table.disconnected", CLOSED);
    });
  });
}

/** Messages that arrived while the seat was loading are kept until now. */
export function startReceiving(target: Receiver): void {
  receiver = target;
  backlog.splice(0).forEach(handle);
}

/** Resolves once the server has stored the write and this client has applied it. */
export function write(operation: Operation): Promise<unknown[]> {
  return new Promise((resolve, reject) => {
    send({ kind: "write", request: ++lastRequest, operation });
    pending.set(lastRequest, { resolve, reject });
  });
}

/** An emit reaches every other client and not the sender (community wiki, api/sockets). */
export const gameSocket = {
  on(channel: string, listener: Listener): void {
    listeners.set(channel, [...(listeners.get(channel) ?? []), listener]);
  },
  off(channel: string, listener: Listener): void {
    listeners.set(channel, listeners.get(channel)?.filter((other) => other !== listener) ?? []);
  },
  emit(channel: string, payload: unknown): void {
    if (channel.startsWith("system.") && !host.manifest.socket) throw new Error('The manifest lacks "socket": true.');
    send({ kind: "relay", channel, payload });
  },
};
