import { percent } from "../../../apps/percent.ts";
import { creatureAt } from "../../../data/lookup.ts";
import { nameFor } from "../../../data/naming.ts";
import { t } from "../../../i18n.ts";
import { lostSenses } from "../rules/approach.ts";
import { obstacle, towable } from "../rules/choices.ts";
import { choiceOf, exitOf, heldBy, isSwimming, type Act, type Diver, type Scene } from "../rules/dive.ts";
import type { Prospect } from "../rules/odds.ts";
import { modifierOf } from "../rules/swim.ts";
import { subjectFor } from "../scene.ts";

export const nameOf = (diver: Diver): string => nameFor(subjectFor(diver));

const objectName = ({ objects }: Scene, id: string): string => objects.find((object) => object.id === id)?.name ?? "";

function actLabel(scene: Scene, act: Act, target: string): string {
  const towed = scene.dive.divers.find(({ id }) => id === target);
  if (towed) return t(`Tunnel.Tow.${act}`, { name: nameOf(towed) });
  return t(`Tunnel.Act.${act}`, { item: objectName(scene, target) });
}

function options(scene: Scene, diver: Diver) {
  const { dive } = scene;
  const loads = ["", ...towable(dive, diver).map(({ id }) => id)];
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

export function conditionOf(diver: Diver): "out" | "rescued" | "unconscious" | "drowning" | "swimming" {
  if (diver.out) return diver.hp > 0 ? "out" : "rescued";
  if (diver.hp === 0) return "unconscious";
  return diver.air === 0 ? "drowning" : "swimming";
}

function chips(scene: Scene, diver: Diver): string[] {
  const condition = conditionOf(diver);
  const modifier = modifierOf(scene, diver);
  const signed = `${modifier > 0 ? "+" : "−"}${Math.abs(modifier)}`;
  return [
    ...(condition === "swimming" ? [] : [t(`Tunnel.Condition.${condition}`)]),
    ...(isSwimming(diver) && diver.burst ? [t("Tunnel.bursting")] : []),
    ...(isSwimming(diver) && modifier ? [t("Tunnel.modified", { modifier: signed })] : []),
    ...lostSenses(scene.dive, diver).map((sense) => t(`Tunnel.Lost.${sense}`)),
    ...diver.kept.map((item) => t("Tunnel.kept", { item })),
  ];
}

export function diverView(scene: Scene, diver: Diver, prospect: Prospect | undefined, apart: boolean) {
  const { dive, numbers } = scene;
  const acting = dive.phase === "dive" && isSwimming(diver);
  const choice = choiceOf(dive, diver);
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
    held: heldBy(dive, diver).map(({ id }) => ({ id, name: objectName(scene, id) })),
    odds: prospect && {
      now: percent(prospect.now),
      heavier: percent(prospect.heavier),
      lighter: prospect.lighter !== null && percent(prospect.lighter),
    },
    acting,
    playable: acting && Boolean(creatureAt(diver.id)?.isOwner),
    choice:
      choice && t(alone ? "Tunnel.choseAlone" : "Tunnel.chose", { act: actLabel(scene, choice.act, choice.target) }),
    options: options(scene, diver),
    beside,
    together: !apart,
  };
}
