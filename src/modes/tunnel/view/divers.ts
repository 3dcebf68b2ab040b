import { creatureAt } from "../../../data/lookup.ts";
import { nameFor } from "../../../data/naming.ts";
import { t } from "../../../i18n.ts";
import { percent } from "../../../percent.ts";
import type { Odds } from "../forecaster.ts";
import { lostSenses } from "../rules/approach.ts";
import { obstacle, standingChoice, towable, undecided } from "../rules/choices.ts";
import { exitOf, heldBy, isSwimming, type Act, type Diver, type Scene } from "../rules/dive.ts";
import { STANDARD } from "../rules/numbers.ts";
import { modifierOf } from "../rules/swim.ts";
import { subjectFor } from "../scene.ts";

/** Up to this many divers have a button each, to be towed or chosen for. More get a list, or one button for all. */
const FEW = 2;

/** What the viewer has set up for a diver's next move. */
export interface Intent {
  apart: boolean;
  towing: string;
  /** Their choice has been sent, and waits for a GM. */
  pending: boolean;
}

export const isPlayable = ({ id }: Diver): boolean => Boolean(creatureAt(id)?.isOwner);
export const nameOf = (diver: Diver): string => nameFor(subjectFor(diver));

const objectName = ({ objects }: Scene, id: string): string => objects.find((object) => object.id === id)?.name ?? "";

function actLabel(scene: Scene, act: Act, target: string): string {
  const towed = scene.dive.divers.find(({ id }) => id === target);
  if (towed) return t(`Tunnel.Tow.${act}`, { name: nameOf(towed) });
  return t(`Tunnel.Act.${act}`, { item: objectName(scene, target) });
}

function options(scene: Scene, diver: Diver, loads: string[]) {
  const { dive } = scene;
  const all: { act: Act; target: string }[] = [
    ...loads.map((target) => ({ act: "escape" as const, target })),
    { act: "search", target: "" },
    ...dive.finds.map(({ id }) => ({ act: "collect" as const, target: id })),
    ...loads.map((target) => ({ act: "back" as const, target })),
    { act: "wait", target: "" },
  ];
  return all
    .filter((option) => !obstacle(dive, diver, option))
    .map(({ act, target }) => ({ act, target, label: actLabel(scene, act, target) }));
}

function movesView(scene: Scene, diver: Diver, { towing }: Intent) {
  const limp = towable(scene.dive, diver);
  const ids = limp.map(({ id }) => id);
  if (limp.length <= FEW) return { options: options(scene, diver, ["", ...ids]) };
  const tows = limp.map((other) => [other.id, t("Tunnel.tow", { name: nameOf(other) })]);
  return {
    options: options(scene, diver, [ids.includes(towing) ? towing : ""]),
    tows: { "": t("Tunnel.towNobody"), ...Object.fromEntries(tows) },
    towing,
  };
}

/** What the GM can choose for all the undecided at once. */
export function restView(scene: Scene) {
  const waiting = scene.dive.phase === "dive" ? undecided(scene.dive) : [];
  if (waiting.length <= FEW) return [];
  const examples = [waiting.find(({ place }) => place > 0), waiting.find(({ place }) => place === 0)];
  const all = examples.flatMap((diver) => (diver ? options(scene, diver, [""]) : []));
  return all
    .filter(({ act, target }, index) => all.findIndex((one) => one.act === act && one.target === target) === index)
    .filter(({ act }) => act !== "wait")
    .flatMap((one) => (one.act === "escape" ? [one, { ...one, apart: true, label: t("Tunnel.escapeApart") }] : [one]));
}

export function conditionOf(diver: Diver): "out" | "rescued" | "unconscious" | "drowning" | "swimming" {
  if (diver.out) return diver.hp > 0 ? "out" : "rescued";
  if (diver.hp === 0) return "unconscious";
  return diver.air === 0 ? "drowning" : "swimming";
}

function chips(scene: Scene, diver: Diver): string[] {
  const condition = conditionOf(diver);
  const modifier = modifierOf(scene, diver);
  const { burst: times } = scene.numbers;
  const signed = `${modifier > 0 ? "+" : "−"}${Math.abs(modifier)}`;
  return [
    ...(condition === "swimming" ? [] : [t(`Tunnel.Condition.${condition}`)]),
    ...(isSwimming(diver) && diver.burst
      ? [t(times === STANDARD.burst ? "Tunnel.bursting" : "Tunnel.burstingBy", { times })]
      : []),
    ...(isSwimming(diver) && modifier ? [t("Tunnel.modified", { modifier: signed })] : []),
    ...lostSenses(scene, diver).map((sense) => t(`Tunnel.Lost.${sense}`)),
    ...diver.kept.map((item) => t("Tunnel.kept", { item })),
  ];
}

/** While they are being worked out, the chances keep their room, so that nothing moves when they come. */
function oddsView({ dive }: Scene, diver: Diver, odds: Odds, beside: boolean) {
  if (odds === "later" || odds === "tooLarge" || !isSwimming(diver)) return null;
  const prospect = odds === "working" ? undefined : odds.get(diver.id);
  const shown = (chance?: number | null) => (odds === "working" ? "…" : percent(chance ?? 0));
  return {
    now: shown(prospect?.now),
    heavier: shown(prospect?.heavier),
    lighter: heldBy(dive, diver).length > 0 && shown(prospect?.lighter),
    alone: beside && shown(prospect?.alone),
  };
}

export function diverView(scene: Scene, diver: Diver, odds: Odds, intent: Intent) {
  const { dive, numbers } = scene;
  const acting = dive.phase === "dive" && isSwimming(diver);
  const playable = acting && isPlayable(diver);
  const choice = standingChoice(dive, diver);
  const beside = dive.divers.some((other) => other !== diver && isSwimming(other) && other.place === diver.place);
  const alone = choice && beside && !choice.together && (choice.act === "escape" || choice.act === "back");
  return {
    ...diver,
    name: nameOf(diver),
    number: dive.divers.indexOf(diver) + 1,
    condition: conditionOf(diver),
    chips: chips(scene, diver),
    fullHp: Math.max(numbers.hp, diver.hp),
    fullAir: Math.max(numbers.breathDie, diver.air ?? 0),
    breathed: diver.air !== null,
    exit: exitOf(scene),
    held: heldBy(dive, diver).map(({ id }) => ({ id, label: t("Tunnel.drop", { item: objectName(scene, id) }) })),
    odds: oddsView(scene, diver, odds, beside),
    acting,
    playable,
    choice:
      choice && t(alone ? "Tunnel.choseAlone" : "Tunnel.chose", { act: actLabel(scene, choice.act, choice.target) }),
    ...(playable && !choice && movesView(scene, diver, intent)),
    beside,
    pending: intent.pending,
    together: !intent.apart,
  };
}
