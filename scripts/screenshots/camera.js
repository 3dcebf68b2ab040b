import WebP from "node-webpmux";

const FRAME_MS = 80;
/** Every effect on the map is over by then. */
const EFFECT_MS = 1000;

/** A WebP of the page, or of a rectangle of it. */
export async function capture(page, { quality = 82, box } = {}) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    await Promise.allSettled([...document.images].map((image) => image.decode()));
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    // The table paints a change that no input caused only a moment later.
    canvas.app.render();
  });
  const session = await page.context().newCDPSession(page);
  const clip = box && { ...box, scale: 1 };
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality, clip });
  await session.detach();
  return Buffer.from(data, "base64");
}

/** A picture of one element, at rest: not pointed at, and with no focus ring. */
export async function pictureOf(locator) {
  const page = locator.page();
  await locator.waitFor();
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur());
  return capture(page, { box: await locator.boundingBox() });
}

/** Records a page frame by frame. Its clock moves only with the frames, so a slow machine makes the same film. */
export async function startFilm(page) {
  const frames = [];
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.evaluate(() => {
    globalThis.filmTime = performance.now();
    performance.now = () => globalThis.filmTime;
  });

  async function hold(delay) {
    frames.push(await WebP.Image.generateFrame({ buffer: await capture(page, { quality: 72 }), delay }));
    await page.evaluate((ms) => void (globalThis.filmTime += ms), delay);
  }

  return {
    hold,
    async playEffects() {
      for (let time = 0; time < EFFECT_MS; time += FRAME_MS) await hold(FRAME_MS);
    },
    async finish() {
      await page.evaluate(() => delete performance.now);
      await page.emulateMedia({ reducedMotion: "reduce" });
      return WebP.Image.save(null, { ...page.viewportSize(), frames });
    },
  };
}
