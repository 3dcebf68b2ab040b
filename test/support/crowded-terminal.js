import { resultOf, update } from "./fight.js";
import { makeTerminal } from "./terminals.js";

/** A terminal of long names, with one of each kind of reply on the hero's screen, and one of each of its cards. */
export async function crowdedTerminal(gm, hero, name, words) {
  const text = `<p>${words} [[/classified alpha]]${words}[[/classified]]</p>`;
  const light = await gm.evaluate(
    async () => (await AmbientLightDocument.create({ x: 50, y: 50 }, { parent: game.scenes.active })).uuid,
  );
  const terminal = await makeTerminal(gm, name, {
    greeting: text,
    breakIn: 99,
    passwords: [{ word: words, access: "eta" }],
    files: [
      { id: "open", name, byline: words, text },
      { name: words, kind: "mail", access: "alpha" },
    ],
    commands: [{ id: "run", name, once: true, power: "Item.gone", switches: [{ uuid: light, to: "on" }] }],
  });
  const choices = { specialty: null, bonus: 0, penalty: 0, adrenaline: 0, without: [] };
  for (const [kind, payload] of Object.entries({ terminalCommand: { id: "run" }, breakIn: { choices } })) {
    const request = { type: "request", system: { kind, actor: hero, payload: { ...payload, page: terminal } } };
    await resultOf(gm, () => gm.evaluate((data) => ChatMessage.create(data).then(Boolean), request));
  }
  const replies = [
    ...["help", "ls", "whoami"].map((type) => ({ type })),
    { type: "ran", id: "run" },
    { type: "refusal", key: "breakInFailed" },
    { type: "read", id: "open" },
  ];
  const [, entryId, , pageId] = terminal.split(".");
  await update(gm, hero, {
    [`flags.terminals.visits.${entryId}-${pageId}`]: {
      exchanges: replies.map((reply, index) => ({ number: index + 1, typed: words, reply })),
      answers: [{ id: "answer", after: replies.length, text: words }],
      last: replies.length,
      read: ["open"],
    },
  });
  return terminal;
}
