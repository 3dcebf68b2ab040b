import * as v from "valibot";
import { creatureAt, tokenAt, tokenOf } from "../data/lookup.ts";
import type { Card } from "../data/messages.ts";
import { subjectOf } from "../data/subject.ts";
import { Refusal } from "../i18n.ts";
import { ABILITY_COST, PSI_COSTS, PSI_SECONDS, type PsiCost } from "../rules/abilities.ts";
import { defineAction, type Job } from "../writer/actions.ts";
import { gainAdrenaline } from "./adrenaline.ts";
import { hazardFacts } from "./hazard-facts.ts";
import { about, carried, mustBeUp, ownerOf, pay, spendUse } from "./needs.ts";
import { changeSanity } from "./sanity.ts";
import { creaturesNear } from "./space/areas.ts";
import { spendAction } from "./turn.ts";

const AbilityOrder = v.object({ item: v.string(), token: v.string(), cost: v.picklist(PSI_COSTS) });
type AbilityJob = Job<v.InferOutput<typeof AbilityOrder>>;
type Ability = Item.OfType<"ability">;

async function paySanity(job: AbilityJob): Promise<void> {
  pay({ ...job.actor.system.sanity }, ABILITY_COST, "Sanity");
  await changeSanity(job, -ABILITY_COST);
}

/** The card lists everyone in reach, and waits for the GM to strike out those who cannot perceive it. */
async function unleashHazard(job: AbilityJob, { system: { radius, amount, sense } }: Ability): Promise<void> {
  const { actor, ledger, payload } = job;
  await paySanity(job);
  const token = tokenAt(payload.token);
  const near = token?.actor?.uuid === actor.uuid ? creaturesNear(token, radius) : [];
  const others = near.filter((other) => other.actor.uuid !== actor.uuid);
  const victims = others.map((other) => subjectOf(other.actor, other.token));
  const unseen = others.filter((other) => other.token.hidden).map((other) => other.actor.uuid);
  ledger.facts = { token: payload.token, radius, amount, sense, victims, unseen };
  ledger.state = "waiting";
}

async function openMind(job: AbilityJob, ability: Ability): Promise<void> {
  const { actor, ledger, payload } = job;
  if (payload.cost === "sanity") await paySanity(job);
  if (payload.cost === "adrenaline") pay(ledger.adrenaline(actor), ABILITY_COST, "Adrenaline");
  ledger.set(ability, {
    "system.until": Math.max(ability.system.until ?? -Infinity, game.time.worldTime) + PSI_SECONDS,
  });
  ledger.note(`psi.${payload.cost}`, { subject: about(actor), values: { radius: ability.system.radius } });
}

const requestUse = defineAction({
  kind: "ability",
  payload: AbilityOrder,
  async plan(job) {
    const { actor, ledger, payload } = job;
    mustBeUp(actor);
    const ability = carried(actor, payload.item, "ability");
    const { effect, amount } = ability.system;
    if (effect === "medic" || effect === "acidSweat") throw new Refusal(`passive.${effect}`);
    spendUse(ledger.gauge(ability, "uses"), ability);
    ledger.note("used", { subject: about(actor), values: { item: ability.name } });

    if (effect === "cognitohazard") await unleashHazard(job, ability);
    if (effect === "psi") await openMind(job, ability);
    if (effect === "surge") gainAdrenaline(job, amount);
    else spendAction(ledger, actor);
  },
});

export async function useAbility(item: Item.Implementation, { cost = "adrenaline" }: { cost?: PsiCost } = {}) {
  const actor = ownerOf(item);
  return requestUse({ item: item.uuid, token: tokenOf(actor)?.uuid ?? "", cost }, { actor });
}

const requestExposure = defineAction({
  kind: "expose",
  gmOnly: true,
  amends: true,
  payload: v.object({ exposed: v.array(v.string()) }),
  async plan({ card, payload, ledger, cup }) {
    const facts = hazardFacts(card);
    if (!facts || card.system.state !== "waiting") throw new Refusal("alreadyAnswered");
    for (const subject of facts.victims) {
      const actor = creatureAt(subject.uuid);
      const told = ledger.entries.length;
      if (actor && payload.exposed.includes(subject.uuid))
        await changeSanity({ ledger, cup, actor, subject }, -facts.amount);
      else ledger.note("spared", { subject });
      // Even a line about "Unknown" would give away that something is there.
      if (facts.unseen.includes(subject.uuid)) for (const entry of ledger.entries.slice(told)) entry.secret = true;
    }
  },
});

/** Applies a waiting cognitohazard to those of its victims, by UUID, who can perceive it. */
export const expose = (card: Card, exposed: string[]) => requestExposure({ exposed }, { card });
