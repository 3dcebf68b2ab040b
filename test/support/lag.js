// Whatever a page waits for can be made to take longer, so that a test that does not wait for it fails on any machine.

/** In milliseconds. `LAG=gm` slows the GMs' seats, and `LAG=player` the players'. */
export const lagOf = (seat) => (process.env.LAG && seat.startsWith(process.env.LAG) ? 60 : 0);

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Holds back each message, in both directions, and keeps their order. */
export function delayMessages(page, delay) {
  const pipe = (from, to) => {
    let last = Promise.resolve();
    from.onMessage((message) => {
      const due = pause(typeof delay === "function" ? delay() : delay);
      last = Promise.all([last, due]).then(() => to.send(message));
    });
  };
  return page.routeWebSocket(/\/seat\//, (socket) => {
    const server = socket.connectToServer();
    pipe(socket, server);
    pipe(server, socket);
  });
}

/** Holds back each `fetch`, and each of the system's `import()`s, even of a module that is already loaded. */
export async function delayLoading(page, delay) {
  await page.addInitScript((milliseconds) => {
    const { fetch } = globalThis;
    globalThis.lag = () => new Promise((resolve) => setTimeout(resolve, milliseconds));
    globalThis.fetch = (...request) => Promise.all([fetch(...request), globalThis.lag()]).then(([reply]) => reply);
  }, delay);
  await page.route("**/systems/terminals/chunks/*.js", async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/\bimport\(`[^`]+`\)/g, "globalThis.lag().then(() => $&)");
    await route.fulfill({ response, body });
  });
}

/** Holds a page's next write on the wire. `held` resolves once it has been made, and `release` sends it. */
export async function holdNextWrite(page) {
  await page.evaluate(() => {
    globalThis.release = undefined;
    WebSocket.prototype.send = new Proxy(Reflect.get(WebSocket.prototype, "send"), {
      apply(send, socket, text) {
        WebSocket.prototype.send = send;
        globalThis.release = () => send.apply(socket, text);
      },
    });
  });
  return {
    held: () => page.waitForFunction(() => Boolean(globalThis.release)),
    release: () => page.evaluate(() => globalThis.release()),
  };
}

/**
 * Blocks a page the next time that a hook fires, for a message only if it is a card. `frozen` resolves once it has
 * stopped, and `wake` lets it go on. A synchronous request blocks it without using the processor.
 */
export async function freezeAt(page, hook) {
  let stop;
  const frozen = new Promise((resolve) => (stop = resolve));
  await page.route("**/freeze", stop, { times: 1 });
  await page.evaluate((name) => {
    const id = Hooks.on(name, ({ type }) => {
      if (type === "request") return;
      Hooks.off(name, id);
      const request = new XMLHttpRequest();
      request.open("GET", "/freeze", false);
      request.send();
    });
  }, hook);
  return { frozen, wake: async () => (await frozen).fulfill({ body: "" }) };
}

/** Closes a page without letting it say goodbye. */
export async function crash(page) {
  await page.evaluate(() => void (WebSocket.prototype.send = Storage.prototype.setItem = () => {}));
  await page.close();
}
