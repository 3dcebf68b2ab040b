import { decoration } from "../../optional.ts";

/** Something that is on the map for a moment. Times are in ms from when its card was finished. */
export interface Cue {
  name: string;
  from: number;
  until: number;
  /** Called on every frame, with how far along it is, from 0 to 1. */
  draw(pen: PIXI.Graphics, progress: number): void;
  /** Shown for as long as it lasts, and then destroyed. */
  label?: PIXI.Text;
}

/** More than anyone can follow. The oldest give way. */
const MOST_CUES = 128;

let playing: { cue: Cue; start: number }[] = [];
let pen: PIXI.Graphics | null = null;

function keep(kept: typeof playing): void {
  for (const one of playing) if (!kept.includes(one)) one.cue.label?.destroy();
  playing = kept;
}

/** Leaves nothing behind: no object on the stage, and no listener on the ticker. */
export function stopCues(): void {
  keep([]);
  canvas.app?.ticker.remove(tick);
  pen?.destroy();
  pen = null;
}

const drawFrame = decoration("effects", (on: PIXI.Graphics) => {
  const now = performance.now();
  keep(playing.filter(({ cue, start }) => now < start + cue.until));
  if (on.geometry.graphicsData.length > 0) on.clear();
  for (const { cue, start } of playing) {
    const progress = (now - start - cue.from) / (cue.until - cue.from);
    if (cue.label) cue.label.visible = progress >= 0;
    if (progress >= 0) cue.draw(on, progress);
  }
  return playing.length > 0;
});

function tick(): void {
  if (!pen || !drawFrame(pen)) stopCues();
}

export function playCues(cues: Cue[]): void {
  if (cues.length === 0) return;
  if (!pen) {
    if (!canvas.controls || !canvas.app) throw new Error("The canvas has no layer to draw on.");
    pen = canvas.controls.addChild(Object.assign(new PIXI.Graphics(), { eventMode: "none" as const }));
    canvas.app.ticker.add(tick);
  }
  const start = performance.now();
  for (const { label } of cues) if (label) pen.addChild(label).visible = false;
  playing.push(...cues.map((cue) => ({ cue, start })));
  keep(playing.slice(-MOST_CUES));
  pen.name = `terminals.effects ${playing.map(({ cue }) => cue.name).join("|")}`;
}
