import { choose } from "../../../src/modes/tunnel/rules/choices.ts";
import { STANDARD } from "../../../src/modes/tunnel/rules/numbers.ts";
import { forecast } from "../../../src/modes/tunnel/rules/odds.ts";
import { playRound } from "../../../src/modes/tunnel/rules/round.ts";

/** A dive in its first round. The divers are "a", "b" and so on, and the objects "o1" to "o4". */
export function sceneWith(divers, { numbers, ...dive } = {}) {
  const fresh = { hp: 30, air: 10, place: 0, modifier: 0, burst: false, out: false };
  const scene = {
    dive: {
      phase: "dive",
      round: 1,
      party: divers.length,
      searched: 0,
      finds: [],
      choices: [],
      entered: [],
      divers: divers.map((diver, index) => {
        const id = String.fromCharCode(97 + index);
        return { id, name: id, ...fresh, kept: [], ...diver };
      }),
      ...dive,
    },
    numbers: { ...STANDARD, ...numbers },
    objects: [1, 2, 3, 4].map((n) => ({ id: `o${n}`, name: `Object ${n}` })),
    beats: [],
    /** The faces to come, after which every die shows 1; and the dice that were asked for. */
    faces: [],
    asked: [],
    async roll(sides) {
      scene.asked.push(sides);
      return scene.faces.shift() ?? 1;
    },
    score: (diver, attribute) => diver[attribute] ?? 0,
  };
  return scene;
}

export const held = (holder, ...ids) => ids.map((id) => ({ id, holder, progress: 0 }));
export const each = (scene, field) => scene.dive.divers.map((diver) => diver[field]);

export function prospects(scene) {
  for (const work = forecast(scene); ;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Plays a round. A choice is an act, `{ act, target, together }`, or null. */
export async function play(scene, choices, faces = []) {
  choices.forEach((choice, index) => {
    const given = typeof choice === "string" ? { act: choice } : choice;
    if (given) choose(scene, { diver: scene.dive.divers[index].id, target: "", together: true, ...given });
  });
  scene.faces = faces.flat();
  await playRound(scene);
  return scene;
}
