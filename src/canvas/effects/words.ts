import type { Token } from "../../actions/space/measure.ts";
import { partName } from "../../data/anatomy.ts";
import { conditionName } from "../../data/conditions.ts";
import { damageSeen, isKnown, knowledgeOf } from "../../data/naming.ts";
import { t } from "../../i18n.ts";
import type { GameEvent } from "../../rules/combat/events.ts";
import { INK, newLabel } from "../stamps.ts";
import { thickness, topOf } from "../view.ts";
import type { Cue } from "./player.ts";

// The words say nothing that the card keeps from this viewer. Damage is what got through, not what was left to lose.

const MOST_LINES = 3;
/** The type's size in hundredths of a space, and the least that it may be on the screen. */
const [SIZE, LEAST_PIXELS] = [26, 16];
const [FROM_MS, UNTIL_MS] = [120, 980];

/** The bullets that strike one part are added up. A faceless creature's parts would tell it from the others. */
function damageWords(events: GameEvent[], faceless: boolean): string[] {
  const parts = new Map<string, number>();
  for (const event of events) {
    if (event.type !== "wounded") continue;
    const part = faceless ? "" : partName(event.wound.part, event.wound.partName);
    parts.set(part, (parts.get(part) ?? 0) + damageSeen(event.subject, event.wound));
  }
  return Array.from(parts, ([part, amount]) =>
    t(amount > 0 ? "Words.wounded" : "Words.unhurt", { amount, part }).trim(),
  );
}

function escapeWord(event: GameEvent): string | false {
  if (event.type === "missed") return t("Words.missed");
  return event.type === "dodged" && event.result === "evaded" && t("Words.dodged");
}

function stateWord(event: GameEvent): string | false {
  switch (event.type) {
    case "wounded":
      return (
        event.wound.armor?.left === 0 && isKnown(event.subject) && t("Words.broken", { item: event.wound.armor.name })
      );
    case "healed":
      return (
        event.amount > 0 && t("Words.healed", { amount: event.amount, part: partName(event.part, event.partName) })
      );
    case "sanity":
      return event.amount > 0 && t(event.change > 0 ? "Words.calmed" : "Words.shaken", { amount: event.amount });
    case "conditionGained":
      return conditionName({ key: event.condition.key, part: null });
    case "down":
      return t("Status.down");
    case "killed":
      return t("Status.dead");
    default:
      return false;
  }
}

/** One creature's news, over its token. A `still` label neither drifts nor fades. */
export function wordsOver(token: Token, events: GameEvent[], still: boolean): Cue[] {
  const [first] = events;
  if (!first) return [];
  const { faceless } = knowledgeOf(first.subject);
  const all = [...events.map(escapeWord), ...damageWords(events, faceless), ...(faceless ? [] : events.map(stateWord))];
  const lines = [...new Set(all.filter((line) => line !== false))];
  if (lines.length === 0) return [];
  // The last is the gravest, such as going down.
  const text = (lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), ...lines.slice(-1)] : lines).join("\n");
  const { x, y } = topOf(token);
  // They stay legible when the map is zoomed out.
  const unit = Math.max(thickness(token, 1), LEAST_PIXELS / SIZE / (canvas.stage?.scale.x ?? 1));
  const label = newLabel(text, events.some(({ type }) => type === "wounded") ? INK.beyond : INK.pale, SIZE * unit);
  label.position.set(x, y + 6 * unit);
  const drift = (_pen: unknown, progress: number) => {
    label.position.y = y + (6 - 24 * progress) * unit;
    label.alpha = Math.min(1, 5 * (1 - progress));
  };
  return [{ name: text, from: still ? 0 : FROM_MS, until: UNTIL_MS, label, draw: still ? () => {} : drift }];
}
