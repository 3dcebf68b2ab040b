import { ATTRIBUTES, LIMITS, recordOf, sum, type Attribute } from "../basics.ts";
import { SPECIALTY_LIMIT } from "../dice/check.ts";
import type { Die } from "../dice/random.ts";
import { SENSES } from "../powers/power.ts";

export type Scores = Record<Attribute, number>;

/** Something that a role can give. */
export interface Option {
  type: string;
  key: string;
  name: string;
}

export interface Role {
  /** Each line gives one of its options. */
  lines: Option[][];
  freeSpecialties: number;
}

/** What a build has to fit. Specialties are keys. */
export interface Terms {
  points: number;
  /** 0 means no cap. */
  cap: number;
  extraSpecialties: boolean;
  offered: readonly string[];
  /** What the character knows apart from any role. */
  known: readonly string[];
}

/** What the player decides about a role. Specialties are keys. */
export interface Choices {
  /** For each line, the index of its option. The first is the default. */
  picks: number[];
  specialties: string[];
  forgotten: string[];
  sense: (typeof SENSES)[number];
}

export interface Problem {
  key: string;
  values: Record<string, string | number>;
}

export const noChoices = (): Choices => ({ picks: [], specialties: [], forgotten: [], sense: SENSES[0] });

const problem = (key: string, values: Problem["values"] = {}): Problem => ({ key, values });
const highest = ({ cap }: Terms): number => cap || LIMITS.score;

/** A low cap can leave nowhere to put the last points. */
export const spendable = (terms: Terms): number => Math.min(terms.points, highest(terms) * ATTRIBUTES.length);
export const pointsLeft = (scores: Scores, terms: Terms): number => spendable(terms) - sum(Object.values(scores));

export function scoreProblem(scores: Scores, terms: Terms): Problem | null {
  const left = pointsLeft(scores, terms);
  const legal = (score: number) => Number.isInteger(score) && score >= 0 && score <= highest(terms);
  if (!Object.values(scores).every(legal)) return problem("overCap", { cap: highest(terms) });
  if (left === 0) return null;
  return problem(left < 0 ? "overspent" : "unspent", { points: spendable(terms), by: Math.abs(left) });
}

/** Two pistols are two pistols, but a specialty or an ability is had only once. */
export const repeats = (a: Option, b: Option): boolean =>
  a.type === b.type && a.key === b.key && (a.type === "specialty" || a.type === "ability");

export function withoutRepeats<Given extends Option>(options: readonly Given[]): Given[] {
  return options.filter((option, index) => !options.slice(0, index).some((other) => repeats(option, other)));
}

export function picked<Given>(lines: readonly Given[][], { picks }: Choices): Given[] {
  return lines.flatMap((line, index) => line[picks[index] ?? 0] ?? line.slice(0, 1));
}

/** A pick that the role or the character turns out to have already is given back, not wasted. */
export function specialtiesOf(role: Role, choices: Choices, terms: Terms) {
  const given = withoutRepeats(picked(role.lines, choices))
    .filter(({ type }) => type === "specialty")
    .map(({ key }) => key);
  const own = terms.known.filter((key) => !given.includes(key));
  const kept = own.filter((key) => !choices.forgotten.includes(key));
  const open = terms.offered.filter((key) => !given.includes(key) && !own.includes(key));
  const room = Math.max(0, Math.min(open.length, SPECIALTY_LIMIT - given.length - kept.length));
  const required = Math.min(role.freeSpecialties, room);
  const allowed = terms.extraSpecialties ? room : required;
  const chosen = [...new Set(choices.specialties)].filter((key) => open.includes(key));
  return { given, own, kept, open, chosen, required, allowed, all: [...given, ...kept, ...chosen] };
}

/** A line that repeats another's pick although it has something new to offer. */
function wastedPick(role: Role, choices: Choices) {
  const taken = picked(role.lines, choices);
  const unused = (option: Option) => !taken.some((other) => repeats(option, other));
  for (const [line, option] of taken.entries()) {
    const better = role.lines[line]?.findIndex(unused) ?? -1;
    const repeated = taken.some((other, otherLine) => otherLine !== line && repeats(option, other));
    if (repeated && better >= 0) return { line, better, name: option.name };
  }
  return null;
}

export function choiceProblem(role: Role, choices: Choices, terms: Terms): Problem | null {
  const twice = wastedPick(role, choices);
  if (twice) return problem("twice", { name: twice.name });
  const { chosen, required, allowed, all } = specialtiesOf(role, choices, terms);
  if (all.length > SPECIALTY_LIMIT) return problem("overLimit", { count: all.length, limit: SPECIALTY_LIMIT });
  if (chosen.length > allowed) return problem("tooManyPicks", { allowed, by: chosen.length - allowed });
  return chosen.length < required ? problem("tooFewPicks", { by: required - chosen.length }) : null;
}

export const anyOf = <Thing>(things: readonly Thing[], die: Die): Thing | undefined => things[die(things.length) - 1];

export function randomScores(terms: Terms, die: Die): Scores {
  const scores = recordOf(ATTRIBUTES, () => 0);
  for (let spent = 0; spent < spendable(terms); spent++) {
    const open = ATTRIBUTES.filter((attribute) => scores[attribute] < highest(terms));
    const raised = anyOf(open, die);
    if (raised) scores[raised] += 1;
  }
  return scores;
}

export function randomChoices(role: Role, terms: Terms, die: Die): Choices {
  const choices = { ...noChoices(), sense: anyOf(SENSES, die) ?? SENSES[0] };
  choices.picks = role.lines.map((line) => die(line.length) - 1);
  // Each repair adds something new to the kit, so this ends.
  for (let waste = wastedPick(role, choices); waste; waste = wastedPick(role, choices))
    choices.picks[waste.line] = waste.better;
  const { open, own, all } = specialtiesOf(role, choices, terms);
  choices.forgotten = own.slice(0, Math.max(0, all.length - SPECIALTY_LIMIT));
  for (let left = specialtiesOf(role, choices, terms).allowed; left > 0; left--)
    choices.specialties.push(...open.splice(die(open.length) - 1, 1));
  return choices;
}
