import { copyGauge, drain, LIMITS, restore, type Gauge } from "../basics.ts";
import { rollDie, type Rolling } from "../dice/rolling.ts";
import { Refusal } from "../refusal.ts";
import { refill, reloadProblem } from "./ammunition.ts";
import { gaugeOf, isDown } from "./body.ts";
import { isKeptFrom, isSameDose, withDose, type Condition } from "./conditions.ts";
import { clearCount, fade, relapse, stopFading } from "./fading.ts";
import { strikeEach } from "./harm.ts";
import type { ConditionEnd, Effect, Hit, Impact, StreamEnd } from "./impact.ts";
import { ownNameOf } from "./parts.ts";
import { ailmentsOf, FEARS, type Ailment } from "./sanity.ts";
import type { State } from "./state.ts";

type Of<Type extends Impact["type"]> = Extract<Impact, { type: Type }>;

const SECONDS_PER_MINUTE = 60;

function endStream(state: State, reason: StreamEnd): Effect[] {
  if (!state.stream) return [];
  state.stream = null;
  return [{ type: "streamEnded", reason }];
}

const named = (state: State, condition: Condition) => ({ condition, partName: ownNameOf(state, condition.part ?? "") });

function endConditions(state: State, reason: ConditionEnd, ends: (condition: Condition) => boolean): Effect[] {
  const ended = state.conditions.filter(ends);
  state.conditions = state.conditions.filter((condition) => !ended.includes(condition));
  return ended.map((condition) => ({ type: "conditionEnded", ...named(state, condition), reason }));
}

function hit(state: State, impact: Hit): Effect[] {
  const { tick, lethal } = impact;
  if (tick && !state.conditions.some((condition) => isSameDose(condition, tick))) return [];
  const atMercy = impact.amount > 0 && !state.dead && isDown(state);
  if (!isDown(state)) clearCount(state);
  const wounds = strikeEach(state, impact.part, impact.amount, impact.bullets ?? 1, impact);
  const effects: Effect[] = [];
  wounds.forEach((wound, index) => {
    const left = wounds[index + 1]?.part === wound.part ? null : copyGauge(gaugeOf(state, wound.part));
    effects.push({ type: "wounded", wound, left, atMercy: atMercy && !lethal && index === 0 });
    if (wound.downed) effects.push({ type: "down" }, ...endStream(state, "down"));
  });
  if (!atMercy) return effects;
  if (!lethal)
    return wounds.some(({ damage, absorbed }) => damage > absorbed) ? [...effects, ...relapse(state)] : effects;
  state.dead = true;
  return [...effects, { type: "killed" }];
}

function heal(state: State, { part, amount }: Of<"heal">): Effect[] {
  const gain = restore(gaugeOf(state, part), amount);
  if (!isDown(state)) clearCount(state);
  const stanched = endConditions(state, "healed", (condition) => condition.part === part);
  return [
    { type: "healed", part, partName: ownNameOf(state, part), amount: gain, left: copyGauge(gaugeOf(state, part)) },
    ...stanched,
  ];
}

function changeSanity({ sanity }: State, change: number): Effect[] {
  const amount = change > 0 ? restore(sanity, change) : drain(sanity, -change);
  return [{ type: "sanity", change, amount, left: copyGauge(sanity) }];
}

/** A gain may take adrenaline past its base. */
function changeAdrenaline({ adrenaline }: State, change: number): Effect[] {
  const amount = Math.min(Math.max(change, 0 - adrenaline.value), LIMITS.amount - adrenaline.value);
  adrenaline.value += amount;
  return [{ type: "adrenaline", amount }];
}

const spend = (gauge: Gauge, amount: number): Effect[] => (drain(gauge, amount) < amount ? [{ type: "unpaid" }] : []);

function afflict(state: State, { condition }: Of<"condition">): Effect[] {
  state.conditions = withDose(state.conditions, condition);
  const dose = state.conditions.find((other) => isSameDose(other, condition)) ?? condition;
  const stopped = isKeptFrom(state, "noAction") ? endStream(state, "stunned") : [];
  return [{ type: "conditionGained", ...named(state, dose) }, ...stopped];
}

function countTurn(state: State): Effect[] {
  state.conditions = state.conditions.map((one) => (one.turns ? { ...one, turns: one.turns - 1 } : one));
  return state.conditions.map((condition) => ({ type: "conditionLasts", ...named(state, condition) }));
}

/** A second action, or one out of turn, is pointed out but not blocked. */
function act(state: State, { round, inTurn, moved }: Of<"act">): Effect[] {
  const again = moved || state.acted === round;
  state.acted = round;
  return again ? [{ type: "secondAction" }] : inTurn ? [] : [{ type: "outOfTurn" }];
}

/** Refills uses, returns adrenaline to its base, and ends whatever lasts. Only a safe night heals. */
function rest(state: State, { night }: Of<"rest">): Effect[] {
  for (const gauge of [state.adrenaline, ...state.charges.map(({ uses }) => uses)]) gauge.value = gauge.max;
  for (const charge of state.charges) charge.until = null;
  for (const part of Object.values(state.body)) restore(part, night?.hitPoints ?? 0);
  if (!isDown(state)) clearCount(state);
  restore(state.sanity, night?.sanity ?? 0);
  return [{ type: "rested", night }, ...endConditions(state, "rested", () => true)];
}

function itemIn<Thing extends { id: string }>(things: readonly Thing[], id: string): Thing {
  const thing = things.find((one) => one.id === id);
  if (!thing) throw new Refusal("itemGone");
  return thing;
}

function fire(state: State, { gun, rounds, stream }: Of<"fire">): Effect[] {
  const { loaded } = itemIn(state.guns, gun);
  // Only an undo can bring this about, and it must not make rounds out of nothing.
  if (drain(loaded, rounds) < rounds) throw new Refusal("firedSince");
  state.stream = stream;
  const fired: Effect = { type: "fired", rounds, loaded: copyGauge(loaded) };
  return rounds > 0 && loaded.value === 0 ? [fired, ...endStream(state, "dry")] : [fired];
}

function reloadGun(state: State, { gun, name, ammunition }: Of<"reload">): Effect[] {
  const { loaded } = itemIn(state.guns, gun);
  const spares = state.spares.filter(({ key }) => key === ammunition);
  if (!reloadProblem(loaded, spares)) refill(loaded, spares);
  const stopped = state.stream?.weapon === gun ? endStream(state, "reloaded") : [];
  return [{ type: "reloaded", item: name, loaded: copyGauge(loaded) }, ...stopped];
}

function repair(state: State, { item }: Of<"repair">): Effect[] {
  const { durability, name } = itemIn([...state.armor, ...state.stowed], item);
  restore(durability, Infinity);
  return [{ type: "repaired", item: name }];
}

function switchOn(state: State, { item, name, now, minutes }: Of<"switchOn">): Effect[] {
  const charge = itemIn(state.charges, item);
  charge.until = minutes > 0 ? Math.max(charge.until ?? now, now) + minutes * SECONDS_PER_MINUTE : null;
  return [{ type: "switchedOn", item: name, minutes }];
}

function apply(state: State, impact: Impact): Effect[] {
  switch (impact.type) {
    case "hit":
      return hit(state, impact);
    case "heal":
      return heal(state, impact);
    case "sanity":
      return changeSanity(state, impact.amount);
    case "sanityEdited":
      return [];
    case "adrenaline":
      return changeAdrenaline(state, impact.amount);
    case "pay":
      return spend(state.adrenaline, impact.adrenaline);
    case "condition":
      return afflict(state, impact);
    case "cure":
      return endConditions(state, impact.reason, ({ key }) => key === impact.key);
    case "fade":
      return fade(state);
    case "steady":
      return stopFading(state);
    case "turnBegins":
      return countTurn(state);
    case "turnEnds":
      return endConditions(state, "expired", ({ turns }) => turns === 0);
    case "act":
      return act(state, impact);
    case "rest":
      return rest(state, impact);
    case "fire":
      return fire(state, impact);
    case "reload":
      return reloadGun(state, impact);
    case "endStream":
      return endStream(state, impact.reason);
    case "repair":
      return repair(state, impact);
    case "spendUses":
      return spend(itemIn(state.charges, impact.item).uses, impact.uses);
    case "switchOn":
      return switchOn(state, impact);
  }
}

/** Which ailments came and went. A fear is rolled the first time that one is needed, and kept. */
function* follow({ sanity, fear }: State, had: readonly Ailment[], knownFear: string): Rolling<Effect[]> {
  const has = ailmentsOf(sanity);
  const unnamed = has.includes("fear") && !fear.name;
  if (unnamed) fear.name = knownFear || (FEARS[(yield* rollDie(FEARS.length)) - 1] ?? "");
  if (!has.includes("fear")) fear.present = false;
  const lifted = had.filter((ailment) => !has.includes(ailment)).reverse();
  const arrived = has.filter((ailment) => !had.includes(ailment) || (unnamed && ailment === "fear"));
  return [
    ...lifted.map((ailment): Effect => ({ type: "ailmentLifted", ailment })),
    ...arrived.map((ailment): Effect => ({ type: "ailment", ailment, fear: fear.name })),
  ];
}

/** Changes a state by one impact. `knownFear` stands in for the fear die, when that was rolled before. */
export function* undergo(state: State, impact: Impact, knownFear = ""): Rolling<Effect[]> {
  const { value, max } = state.sanity;
  const effects = apply(state, impact);
  if (impact.type === "sanityEdited") return yield* follow(state, impact.had, knownFear);
  if (state.sanity.value === value) return effects;
  return [...effects, ...(yield* follow(state, ailmentsOf({ value, max }), knownFear))];
}
