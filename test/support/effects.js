/** From now on, keeps the names of the cues that each result puts on this page's map. Pages open with reduced motion. */
export async function watchEffects(page) {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.evaluate(() => {
    globalThis.cues = [];
    Hooks.on("terminals.cardFinished", () => {
      const pen = canvas.controls.children.find(({ name }) => name?.startsWith("terminals.effects "));
      globalThis.cues = pen?.name.replace("terminals.effects ", "").split("|") ?? [];
    });
  });
}

/** Waits until these pages' effects have ended by themselves. */
export const effectsOver = (...pages) =>
  Promise.all(
    pages.map((page) =>
      page.waitForFunction(() => !canvas.controls.children.some(({ name }) => name?.startsWith("terminals.effects"))),
    ),
  );

/** Ends them sooner, by putting the page's clock on for one frame. */
export const skipEffects = (page) =>
  page.evaluate(() => {
    const later = performance.now() + 1000;
    performance.now = () => later;
    canvas.app.ticker.update(later);
    delete performance.now;
    canvas.app.ticker.lastTime = performance.now();
    globalThis.cues = [];
  });
