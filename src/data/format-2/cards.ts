import { readPower } from "../../rules/powers/power.ts";

// Format 1 had a request for each way of using an item, and knew two abilities by name.

type Source = Record<string, unknown>;

const PSI_COSTS = ["adrenaline", "sanity", "moon"];

function upgradeRequest(system: Source): void {
  const { item, patient = "", part = null, risky = false, cost, token } = Object(system.payload);
  if (system.kind === "acidSweat")
    Object.assign(system, { kind: "react", payload: { power: "" }, dice: ["hindrance"] });
  if (typeof token === "string") system.token = token;
  if (system.kind !== "gear" && system.kind !== "ability") return;
  const power = `${item}#${Math.max(0, PSI_COSTS.indexOf(cost))}`;
  Object.assign(system, { kind: "use", payload: { power, target: patient, point: null, part, risky } });
}

const list = (value: unknown): Source[] => (Array.isArray(value) ? value : []);

function upgradeAttack(system: Source): void {
  for (const victim of list(Object(system.facts).victims)) victim.hindrance = victim.acid ?? [];
  for (const scoped of [...list(system.changes), ...list(system.entries)])
    scoped.scope = String(scoped.scope).replace(/ burn$/, " riposte");
}

/** A cognitohazard that waited for the GM becomes a question about each of those in reach. */
function upgradeHazard(system: Source): void {
  const { token, radius, amount, sense, victims, unseen = [] } = Object(system.facts);
  if (!victims || system.state !== "waiting") return;
  const power = {
    ...readPower({ target: "around", radius, bySense: true, outcomes: [{ type: "sanity", amount: 0 - amount }] }),
    id: "",
    item: { id: "", key: "", name: "", isWeapon: false, consumed: false, equipped: false, sense },
  };
  const cast = { power, bearer: { uuid: system.actor, token }, part: null, point: null };
  // Serials below zero come before every other, and meet none.
  const questions = list(victims).map((subject, index) => ({
    type: "asked",
    asks: "sense",
    subject,
    token: "",
    cast,
    unseen: unseen.includes(subject.uuid),
    scope: "",
    serial: -1 - index,
  }));
  Object.assign(
    system,
    { entries: [...list(system.entries), ...questions] },
    questions.length === 0 && { state: "applied" },
  );
}

export function upgradeMessage(system: Source, type: string): void {
  if (type === "request" && system.state === "waiting") upgradeRequest(system);
  if (type === "card" && system.kind === "attack") upgradeAttack(system);
  if (type === "card" && system.kind === "ability") upgradeHazard(system);
}
