import { unlock, wayInto } from "../../actions/items/unlock.ts";
import type { Container, CreatureActor } from "../../data/guards.ts";
import { subjectOf } from "../../data/subject.ts";
import { listOf, t } from "../../i18n.ts";
import { previewCheck } from "../dialogs/check-preview.ts";
import { RollDialog } from "../dialogs/roll-dialog.ts";

/** What someone who stands at a lock can tell of it, and the label of their way in, if they have one. */
export function lockView(container: Container, actor: CreatureActor) {
  const { item, access, attribute, targetNumber, failed } = container.system.lock;
  const way = wayInto(container, actor);
  const clues = [
    item && t("Container.clue.item"),
    access && t("Container.clue.access", { access: t(`Access.${access}`) }),
    targetNumber !== null && failed.includes(actor.uuid) && t("Container.clue.tried", { name: actor.name }),
  ];
  return {
    text: listOf([t("Container.locked"), ...clues.flatMap((clue) => clue || [])], " "),
    button: way && t(`Container.way.${way}`, { attribute: t(`Attribute.${attribute}`) }),
  };
}

export function promptUnlock(actor: CreatureActor, container: Container): Promise<unknown> {
  const { attribute, targetNumber } = container.system.lock;
  if (wayInto(container, actor) !== "force" || targetNumber === null) return unlock(actor, container);
  return RollDialog.show({
    actor,
    title: t("Container.forcing", { name: subjectOf(container).name }),
    button: t("Container.force"),
    preview: (choices) => ({
      ...previewCheck(actor, { attribute }, choices, [targetNumber]),
      lines: [t("Container.oneTry")],
    }),
    roll: (choices) => unlock(actor, container, choices),
  });
}
