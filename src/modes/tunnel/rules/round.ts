import { obstacle, standingChoice } from "./choices.ts";
import { exitOf, heldBy, hurt, isOver, isSwimming } from "./dive.ts";
import type { Choice, Diver, Find, Scene } from "./dive.ts";
import { STANDARD } from "./numbers.ts";
import { burstDieOf, burstFor, swim, type Swimmer } from "./swim.ts";

type Turn = Omit<Choice, "diver"> & { diver: Diver };

async function effort(scene: Scene, diver: Diver, attribute: "perception" | "manpower") {
  const { checkDie, collectDie, perPoint } = scene.numbers;
  const die = await scene.roll((attribute === "manpower" && collectDie) || checkDie);
  const bonus = perPoint * scene.score(diver, attribute);
  return { die, bonus, total: die + bonus };
}

async function search(scene: Scene, searchers: Turn[]): Promise<void> {
  const { dive, numbers, beats } = scene;
  for (const { diver } of searchers) {
    const { total, ...values } = await effort(scene, diver, "perception");
    dive.searched += total;
    beats.push({ kind: "searched", diver, values: { ...values, progress: dive.searched, goal: numbers.search } });
  }
  if (searchers.length === 0 || dive.searched < numbers.search) return;

  const count = numbers.firstFinds + Math.floor((dive.searched - numbers.search) / numbers.extraFind);
  const seen = scene.objects.filter(({ id }) => !dive.finds.some((find) => find.id === id)).slice(0, count);
  dive.searched = 0;
  dive.finds.push(...seen.map(({ id }) => ({ id, holder: "", progress: 0 })));
  beats.push(...seen.map(({ id }) => ({ kind: "found", object: id })));
  if (seen.length < count) beats.push({ kind: "nothingMore" });
}

/** Whoever pulled hardest in the round that frees it has it. */
async function collect(scene: Scene, find: Find, collectors: Turn[]): Promise<void> {
  const goal = scene.numbers.collect;
  let best: { diver: Diver; total: number } | undefined;
  for (const { diver } of collectors) {
    const { total, ...values } = await effort(scene, diver, "manpower");
    find.progress += total;
    if (!best || total > best.total) best = { diver, total };
    scene.beats.push({ kind: "pulled", diver, object: find.id, values: { ...values, progress: find.progress, goal } });
  }
  if (!best || find.progress < goal) return;
  find.holder = best.diver.id;
  find.progress = 0;
  scene.beats.push({ kind: "freed", diver: best.diver, object: find.id });
}

function surface(scene: Scene, diver: Diver): void {
  const { dive, beats } = scene;
  diver.out = true;
  beats.push({ kind: diver.hp > 0 ? "surfaced" : "rescued", diver });
  for (const { id } of heldBy(dive, diver)) {
    diver.kept.push(...scene.objects.filter((object) => object.id === id).map(({ name }) => name));
    beats.push({ kind: "kept", diver, object: id });
    scene.objects = scene.objects.filter((object) => object.id !== id);
  }
  dive.finds = dive.finds.filter(({ holder }) => holder !== diver.id);
}

/** Groups are fixed before anyone moves, so that nobody joins one by landing on it. */
async function move(scene: Scene, movers: Turn[]): Promise<void> {
  const groups = new Map<string, { heading: "out" | "in"; swimmers: Swimmer[] }>();
  for (const { diver, act, target, together } of movers) {
    const key = together ? `${act} ${diver.place}` : diver.id;
    const group = groups.get(key) ?? { heading: act === "escape" ? "out" : "in", swimmers: [] };
    group.swimmers.push({ diver, towed: scene.dive.divers.find(({ id }) => id === target) });
    groups.set(key, group);
  }
  for (const { heading, swimmers } of groups.values()) {
    await swim(scene, swimmers, heading);
    const moved = swimmers.flatMap(({ diver, towed }) => (towed ? [diver, towed] : [diver]));
    for (const diver of moved) if (heading === "out" && diver.place >= exitOf(scene)) surface(scene, diver);
  }
}

function breathe(scene: Scene, diver: Diver): void {
  if (!diver.air) return hurt(scene, diver, "drowning", scene.numbers.drowning);
  diver.air -= 1;
  if (diver.air === 0) scene.beats.push({ kind: "breathless", diver });
}

async function burst(scene: Scene): Promise<void> {
  const { dive, numbers, beats } = scene;
  const faces = burstDieOf(scene);
  if (faces === 0) return;
  const die = await scene.roll(faces);
  const diver = dive.divers[burstFor(numbers, die)];
  if (!diver || !isSwimming(diver)) return void beats.push({ kind: "noBurst", values: { die, faces } });
  diver.burst = true;
  const kind = numbers.burst === STANDARD.burst ? "burst" : "plain.burst";
  beats.push({ kind, diver, values: { die, faces, times: numbers.burst } });
}

/** A diver with no choice, or one that the GM has since made impossible, holds still. */
export async function playRound(scene: Scene): Promise<void> {
  const { dive } = scene;
  const turns = dive.divers.filter(isSwimming).map((diver): Turn => {
    const choice = standingChoice(dive, diver);
    return choice && !obstacle(dive, diver, choice)
      ? { ...choice, diver }
      : { diver, act: "wait", target: "", together: false };
  });
  const doing = (...acts: Turn["act"][]) => turns.filter(({ act }) => acts.includes(act));

  for (const { diver } of doing("wait")) scene.beats.push({ kind: "waited", diver });
  await search(scene, doing("search"));
  for (const find of dive.finds) {
    const collectors = doing("collect").filter(({ target }) => target === find.id);
    await collect(scene, find, collectors);
  }
  await move(scene, doing("escape", "back"));
  for (const diver of dive.divers.filter(isSwimming)) breathe(scene, diver);

  dive.choices = [];
  dive.round += 1;
  if (isOver(dive)) scene.beats.push({ kind: "over" });
  else await burst(scene);
}
