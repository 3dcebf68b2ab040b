import { getFree, passRound, waysOutFor, type WayOut } from "../../actions/creature/conditions.ts";
import type { Token } from "../../actions/space/measure.ts";
import { fightOf } from "../../actions/turns/turn.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { creatureAt, creaturesMeant, ownToken, playedCharacters } from "../../data/lookup.ts";
import type { Card } from "../../data/messages.ts";
import { nameFor, viewerIsInsane } from "../../data/naming.ts";
import { subjectOf } from "../../data/subject.ts";
import { Refusal, t } from "../../i18n.ts";
import { STRUGGLE } from "../../rules/combat/grips.ts";
import { conditionRule, hasCondition } from "../../rules/creature/conditions.ts";
import { offered, type AddButton, type Button } from "../chat/buttons.ts";
import { previewCheck } from "../dialogs/check-preview.ts";
import { RollDialog } from "../dialogs/roll-dialog.ts";
import { escapeLabel } from "./words.ts";

/** With `choose`, a struggle first offers a specialty and adrenaline. */
function takeWayOut(actor: CreatureActor, way: WayOut, choose: boolean): Promise<unknown> {
  if (!choose || conditionRule(way.key)?.escape !== "struggle") return getFree(actor, way);
  return RollDialog.show({
    actor,
    title: escapeLabel(way.key),
    button: t("Check.roll"),
    preview: (choices) => previewCheck(actor, STRUGGLE, choices, []),
    roll: (choices) => getFree(actor, way, choices),
  });
}

/** What this user could have an actor do about conditions, for its sheet and its row of the tracker. */
export function wayOutButtons(actor: CreatureActor, token?: Token | null) {
  return (actor.isOwner ? waysOutFor(actor, token) : []).map((way) => {
    const [own, deed] = [way.bearer === actor, escapeLabel(way.key)];
    return {
      id: `${way.bearer.uuid} ${way.key}`,
      own,
      label: own ? deed : t("Affliction.helpOther", { name: nameFor(subjectOf(way.bearer, way.token)), deed }),
      hint: t(`Affliction.cost.${conditionRule(way.key)?.escape}`),
      take: (choose: boolean) => takeWayOut(actor, way, choose),
    };
  });
}

export const mayPassRound = (actor: CreatureActor): boolean => game.user.isGM && !actor.system.down && !fightOf(actor);

/** A card cannot know who will be beside the bearer, so it is offered to every player, and the writer measures. */
function help(way: WayOut, choose: boolean): Promise<unknown> {
  const [helper] = creaturesMeant();
  if (!helper) throw new Refusal("selectCharacter");
  return takeWayOut(helper, way, choose);
}

/** Below a card's line about a condition, for as long as that lasts. `isLast` is for the last such line on the card. */
export function conditionButtons(card: Card, uuid: string, key: string, isLast: boolean, button: AddButton): Button[] {
  const bearer = creatureAt(uuid);
  if (!bearer || bearer.system.isDead || !(card.system.unfinished || hasCondition(bearer.system, key))) return [];
  const way = () => ({ key, bearer, token: ownToken(bearer) });
  const deed = conditionRule(key)?.escape && escapeLabel(key);
  const mayHelp = !bearer.isOwner && !viewerIsInsane() && playedCharacters().length > 0;
  return offered(
    !!deed &&
      bearer.isOwner &&
      button("getFree", deed, ({ shiftKey }) => takeWayOut(bearer, way(), shiftKey), { style: "primary" }),
    !!deed && mayHelp && button("help", t("Affliction.help", { deed }), ({ shiftKey }) => help(way(), shiftKey)),
    isLast && mayPassRound(bearer) && button("passRound", t("Affliction.passRound"), () => passRound(bearer)),
  );
}
