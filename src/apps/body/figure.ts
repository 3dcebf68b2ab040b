import { partNameOn } from "../../data/anatomy.ts";
import { t } from "../../i18n.ts";
import { planOf, type Planned } from "../../rules/creature/body-plans.ts";
import { gaugeOf, presentParts, severityOf, type Severity } from "../../rules/creature/body.ts";
import { protectionOf, type Creature } from "../../rules/creature/harm.ts";
import { isStandardPart, traitsOf, type Part } from "../../rules/creature/parts.ts";
import { SHAPES } from "./shapes.ts";

/** How much of a part is drawn as lost, in percent, for a viewer who may not know its hit points. */
const ROUGH_LOSS: Record<Severity, number> = { whole: 0, hurt: 25, halved: 65, ruined: 100 };

/** So many added parts fit below a drawing. With more, the whole body is a list. */
const MOST_BELOW = 4;
const LONGEST_COLUMN = 8;

export interface FigureOptions {
  /** Whether the viewer may know hit points, armor, weak spots and what is vital. */
  numbers: boolean;
  selected?: Part;
  /** The `data-action` of each part's button. Without one, the figure is only a picture. */
  action?: string;
}

function partOf(creature: Creature, part: Part, { numbers, selected, action = "" }: FigureOptions) {
  const { value, max } = gaugeOf(creature, part);
  const { weak, vital } = traitsOf(creature, part);
  const condition = severityOf({ value, max });
  const known = {
    value,
    max,
    weak,
    vital,
    armor: protectionOf(creature, part).reduction,
    loss: Math.max(0, Math.round(100 * (1 - value / max))),
  };
  return {
    ...(numbers ? known : { loss: ROUGH_LOSS[condition] }),
    part,
    action,
    name: partNameOn(creature, part),
    condition,
    wound: condition === "whole" ? "" : t(`Body.${condition}`),
    pressed: selected === undefined ? "" : `${part === selected}`,
  };
}

/** The context of templates/parts/body.hbs: a drawing, a list, or a drawing with its added parts below. */
export function figureOf(creature: Creature & Planned, options: FigureOptions) {
  const [plan, present] = [planOf(creature), presentParts(creature)];
  const added = present.filter((part) => !isStandardPart(part));
  const shapes = plan && added.length <= MOST_BELOW ? SHAPES[plan] : {};
  const parts = present.map((part) => ({ ...partOf(creature, part, options), shape: shapes[part] }));
  const [drawn, listed] = [parts.filter(({ shape }) => shape), parts.filter(({ shape }) => !shape)];
  const isPaired = drawn.length > 0 || listed.length > LONGEST_COLUMN;
  const groups = [
    { style: `figure ${plan}`, parts: drawn },
    { style: isPaired ? "part-list paired" : "part-list", parts: listed },
  ];
  return { groups: groups.filter((group) => group.parts.length > 0) };
}

/** Where there is no drawing, a thumbnail is a block of cells in the order of the parts. */
function cell(index: number, count: number) {
  const columns = count > LONGEST_COLUMN ? 3 : 2;
  const rows = Math.ceil(count / columns);
  const [wide, tall] = [180 / columns, Math.min(180 / columns, 340 / rows)];
  const [x, y] = [(index % columns) * wide - 82, Math.floor(index / columns) * tall + (340 - rows * tall) / 2 + 8];
  return { outline: `M${x} ${y}h${wide - 16}v${tall - 16}H${x}z`, mirrored: false };
}

/** A thumbnail of a body's wounds, as HTML. It gives no numbers away. */
export function miniFigure(creature: Planned): string {
  const parts = presentParts(creature).map((part) => ({ part, condition: severityOf(gaugeOf(creature, part)) }));
  const wounds = parts
    .filter(({ condition }) => condition !== "whole")
    .map(({ part, condition }) => `${partNameOn(creature, part)}: ${t(`Body.${condition}`)}`);
  const label = foundry.utils.escapeHTML(wounds.join(", ") || t("Body.whole"));
  const plan = parts.every(({ part }) => isStandardPart(part)) && planOf(creature);
  const paths = parts.map(({ part, condition }, index) => {
    const { outline, mirrored } = (plan && SHAPES[plan][part]) || cell(index, parts.length);
    return `<path class="${condition}" d="${outline}"${mirrored ? ' transform="scale(-1 1)"' : ""}/>`;
  });
  return `<svg class="mini-figure" viewBox="-90 0 180 340" role="img" aria-label="${label}"><title>${label}</title>${paths.join("")}</svg>`;
}
