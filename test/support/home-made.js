const idOf = (name) => name.padEnd(16, "0");

/** Adds to the saved world of format 1 what its GM might have made: Cy, with home-made things and open questions. */
export function addHomeMade(world) {
  const bo = world.Actor.find(({ name }) => name === "Bo");
  const cy = `Actor.${idOf("Cy")}`;
  const item = (name, type, system) => ({ _id: idOf(name), name, type, system: { schemaVersion: 1, ...system } });
  const items = [
    item("Salve", "gear", { effect: "heal", amount: 7, consumed: true, uses: { value: 0, max: 2 } }),
    item("Lamp", "gear", { effect: "light", amount: 45, equipped: true }),
    item("Rush", "ability", { effect: "surge", amount: 3, uses: { value: 2, max: 2 } }),
    item("Slime", "ability", { effect: "acidSweat", amount: 3 }),
    item("Mind", "ability", { effect: "psi", radius: 60 }),
  ];
  const system = structuredClone(bo.system);
  Object.assign(system, { adrenaline: { value: 2, max: 9 }, sanity: { value: 10, max: 10 } });
  system.body.leftLeg.value = 1;
  system.body.rightFoot = { value: 0, max: 0 };
  system.hitFaces.rightFoot = 0;
  world.Actor.push({ ...bo, _id: idOf("Cy"), name: "Cy", items, effects: [], system });

  const twin = world.Scene.flatMap(({ tokens }) => tokens).find(({ name }) => name === "Twin");
  twin.delta = { ...twin.delta, items: [item("Torch", "gear", { effect: "light", amount: 35, equipped: true })] };

  const waiting = (type) => world.ChatMessage.find((one) => one.type === type && one.system.state === "waiting");
  const [card, request] = [waiting("card"), waiting("request")];
  let timestamp = Math.max(...world.ChatMessage.map((one) => one.timestamp));
  const post = (like, name, changes) =>
    world.ChatMessage.push({
      ...like,
      _id: idOf(name),
      author: card.author,
      timestamp: ++timestamp,
      rolls: [],
      system: { ...like.system, ...changes },
    });

  const subject = { uuid: cy, name: "Cy", concealed: false };
  const [victim] = card.system.facts.victims;
  const profile = { ...victim.profile, delivery: "melee", targetNumber: 10 };
  const victims = [{ ...victim, subject, token: "", profile }];
  post(card, "Blow", { facts: { ...card.system.facts, profile, victims }, changes: [] });
  const hazard = { token: "", radius: 20, amount: 3, sense: "smell", victims: [subject], unseen: [] };
  post(card, "Hazard", { kind: "ability", facts: hazard, entries: [], changes: [] });

  const ask = (kind, payload, card = "") => post(request, kind, { kind, actor: cy, payload, card });
  ask("acidSweat", {}, idOf("Blow"));
  ask("gear", { item: `${cy}.Item.${idOf("Salve")}`, patient: cy, part: "leftLeg", risky: false });
  ask("ability", { item: `${cy}.Item.${idOf("Rush")}`, token: "", cost: "adrenaline" });
  post(request, "expose", { kind: "expose", actor: "", payload: { exposed: [cy] }, card: idOf("Hazard") });
}
