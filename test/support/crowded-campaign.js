import { call, itemOf, resultOf, setSetting, update } from "./fight.js";

/** One card of each kind from between missions. It leaves the locker locked, and the veteran's first award open. */
export async function postCampaign(gm, _player, { veteran, locker }) {
  const post = (data) => gm.evaluate((system) => ChatMessage.create({ type: "request", system }).then(Boolean), data);
  const request = (kind, actor, payload) => resultOf(gm, () => post({ kind, actor, payload }));
  const choices = { specialty: null, bonus: 0, penalty: 0, adrenaline: 0, without: [] };
  await request("unlock", veteran, { container: locker, choices });
  await request("transfer", veteran, { item: await itemOf(gm, locker, "knife"), from: locker, to: veteran });
  const { facts } = await call(gm, "award", veteran, { kind: "attribute" });
  await request("gain", veteran, { id: facts.id, gain: { type: "attribute", attribute: "willpower" } });

  const patient = await gm.evaluate(async () => {
    const system = { body: { head: { value: 0 } } };
    return (await Actor.create({ name: "Bo", type: "character", system })).uuid;
  });
  await setSetting(gm, "dying", true);
  await call(gm, "steady", veteran, patient);
  await setSetting(gm, "dying", false);
  await update(gm, patient, { "system.dead": true });
  await request("successor", patient, {});
}
