import { partNameOn } from "../../data/anatomy.ts";
import { t } from "../../i18n.ts";
import { gaugeOf, presentParts, severityOf, type Bodied, type Severity } from "../../rules/creature/body.ts";
import { protectionOf, type Creature } from "../../rules/creature/harm.ts";
import type { Part } from "../../rules/creature/parts.ts";
import { SHAPES } from "./shapes.ts";

/** How much of a part is drawn as lost, in percent, for a viewer who may not know its hit points. */
const ROUGH_LOSS: Record<Severity, number> = { whole: 0, hurt: 25, halved: 65, ruined: 100 };

export interface FigureOptions {
  /** Whether the viewer may know hit points and armor. */
  numbers: boolean;
  selected?: Part;
  /** The `data-action` of each part's button. Without one, the figure is only a picture. */
  action?: string;
}

function partOf(creature: Creature, part: Part, { numbers, selected }: FigureOptions) {
  const { value, max } = gaugeOf(creature, part);
  const condition = severityOf({ value, max });
  const known = {
    value,
    max,
    armor: protectionOf(creature, part).reduction,
    loss: Math.max(0, Math.round(100 * (1 - value / max))),
  };
  return {
    ...SHAPES[part],
    ...(numbers ? known : { loss: ROUGH_LOSS[condition] }),
    part,
    name: partNameOn(creature, part),
    condition,
    wound: condition === "whole" ? "" : t(`Body.${condition}`),
    selected: part === selected,
  };
}

/** The context of templates/parts/body.hbs. */
export function figureOf(creature: Creature, options: FigureOptions) {
  return {
    numbers: options.numbers,
    action: options.action ?? "",
    choosing: options.selected !== undefined,
    parts: presentParts(creature).map((part) => partOf(creature, part, options)),
  };
}

/** A thumbnail of a body's wounds, as HTML. It gives no numbers away. */
export function miniFigure(creature: Bodied): string {
  const parts = presentParts(creature).map((part) => ({ part, condition: severityOf(gaugeOf(creature, part)) }));
  const wounds = parts
    .filter(({ condition }) => condition !== "whole")
    .map(({ part, condition }) => `${partNameOn(creature, part)}: ${t(`Body.${condition}`)}`);
  const label = foundry.utils.escapeHTML(wounds.join(", ") || t("Body.whole"));
  const paths = parts.map(({ part, condition }) => {
    const { outline = "", mirrored } = SHAPES[part] ?? {};
    return `<path class="${condition}" d="${outline}"${mirrored ? ' transform="scale(-1 1)"' : ""}/>`;
  });
  return `<svg class="mini-figure" viewBox="-90 0 180 340" role="img" aria-label="${label}"><title>${label}</title>${paths.join("")}</svg>`;
}
