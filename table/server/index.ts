import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, type Server } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { messageOf } from "../common/objects.ts";
import { SEATS, type Generation } from "../common/protocol.ts";
import { newWorld } from "./new-world.ts";
import { readPackage, type SystemPackage } from "./package.ts";
import { Session } from "./session.ts";
import { Store } from "./store.ts";

export interface TableOptions {
  /** The built system: the folder that Foundry would load. */
  system: string;
  /** The built pages of the table. */
  client: string;
  /** Where the world is kept. */
  data: string;
  port?: number;
  generation?: Generation;
  /** Start a new world with nothing in it but the seats. */
  empty?: boolean;
}

/** Another site's page must not reach the table, neither directly nor by pointing its own name at loopback. */
function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(localhost|127\.0\.0\.1)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

function pages(options: TableOptions, { manifest, packs }: SystemPackage): RequestListener {
  const prefix = `/systems/${manifest.id}`;
  const [system, client] = [sirv(options.system, { dev: true, extensions: [] }), sirv(options.client, { dev: true })];
  return (request, response) => {
    const url = request.url ?? "/";
    const pack = packs.find(({ metadata }) => url === `/packs/${metadata.name}`);
    if (!isLocal(request)) response.writeHead(403).end("The practice table only answers its own pages.");
    else if (pack) response.setHeader("content-type", "application/json").end(JSON.stringify(pack.documents));
    else if (url.startsWith(`${prefix}/`)) system(Object.assign(request, { url: url.slice(prefix.length) }), response);
    else client(request, response);
  };
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const reason = messageOf(error).includes("EADDRINUSE") ? "is already in use" : "cannot be opened";
    throw new Error(`Port ${port} ${reason}. Choose another with --port.`, { cause: error });
  }
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}

export async function startTable(options: TableOptions): Promise<{ url: string; close: () => Promise<void> }> {
  const system = await readPackage(options.system);
  const server = createServer(pages(options, system));
  const port = await listen(server, options.port ?? 0);
  const store = await Store.open(join(options.data, "world")).catch((error: unknown) => {
    server.close();
    throw error;
  });
  if (store.isNew) await store.commit(newWorld(options.empty ? [] : system.packs));

  const session = new Session(store, system, options.generation ?? 13);
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) => {
    const seat = Object.entries(SEATS).find(([name]) => request.url === `/seat/${name}`)?.[1];
    if (seat && isLocal(request)) sockets.handleUpgrade(request, socket, head, (ws) => session.join(ws, seat._id));
    else socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });

  async function close(): Promise<void> {
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
    await session.close();
  }
  return { url: `http://127.0.0.1:${port}/`, close };
}
