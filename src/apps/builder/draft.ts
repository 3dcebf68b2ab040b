import { kitOf, type Issued } from "../../actions/roles/kit.ts";
import { isRoleBound, termsFor, type Library, type RoleOffer } from "../../actions/roles/library.ts";
import { hasRole, roleIdOf, takeRole } from "../../actions/roles/take.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { hasSense } from "../../data/powers.ts";
import { Refusal, t } from "../../i18n.ts";
import { ATTRIBUTES, LIMITS, recordOf, type Attribute } from "../../rules/basics.ts";
import * as rules from "../../rules/creature/build.ts";
import { PORTRAITS } from "./portraits.ts";

const STEPS = ["role", "attributes", "choices", "identity"] as const;
export type Step = (typeof STEPS)[number];

const die = (faces: number): number => Math.floor(Math.random() * faces) + 1;

/** Foundry calls an actor that was given no name by its type: "Character", then "Character (2)". A successor has ours. */
const isUnnamed = ({ name, type }: CreatureActor): boolean =>
  [game.i18n.localize(`TYPES.Actor.${type}`), t("Dying.newName")].includes(name.replace(/ \(\d+\)$/, ""));

/** A character in the making. Nothing is stored until it is finished. */
export class Draft {
  readonly replaces: string;
  role: RoleOffer | undefined;
  scores: rules.Scores;
  /** Null until the player types or picks one. */
  typedName: string | null = null;
  pickedPortrait: string | null = null;
  #randomName: string | undefined;
  /** By role, so that looking at another role loses nothing. */
  readonly #choices = new Map<string | undefined, rules.Choices>();

  constructor(
    readonly actor: CreatureActor,
    public library: Library,
    public roles: RoleOffer[],
    /** Only a build asks for attributes and a name, and a dropped role is already chosen. */
    readonly task: "build" | "change" | "drop",
  ) {
    const stored = actor.system.toObject().attributes;
    this.replaces = roleIdOf(actor);
    this.scores = recordOf(ATTRIBUTES, (attribute) => stored[attribute]);
    this.role = task === "drop" ? roles[0] : undefined;
  }

  get isNew(): boolean {
    return this.task === "build";
  }

  get terms(): rules.Terms {
    return termsFor(this.actor, this.library, this.isNew);
  }

  get choices(): rules.Choices {
    const choices = this.#choices.get(this.role?.item.uuid) ?? rules.noChoices();
    this.#choices.set(this.role?.item.uuid, choices);
    return choices;
  }

  get name(): string {
    return this.typedName ?? this.#randomName ?? this.actor.name;
  }

  /** The picture that the actor already has, unless it is Foundry's placeholder. */
  get ownPortrait(): string | null {
    return this.actor.img === CONST.DEFAULT_TOKEN ? null : this.actor.img || null;
  }

  get portrait(): string {
    return this.pickedPortrait ?? this.ownPortrait ?? this.role?.item.img ?? PORTRAITS.stranger;
  }

  get kit(): Issued[] {
    return this.role ? kitOf(this.actor, this.role, this.choices, this.library, this.terms) : [];
  }

  /** The names of what the old role gave, all of which goes with it. */
  get losses(): string[] {
    const lost = this.actor.items.filter((item) => item.type !== "role" && isRoleBound(item));
    return [...new Set(lost.map(({ name }) => name))];
  }

  get specialties() {
    return rules.specialtiesOf(this.role ?? { lines: [], freeSpecialties: 0 }, this.choices, this.terms);
  }

  get asksSense(): boolean {
    return this.kit.some(({ item }) => hasSense(item));
  }

  get asksSpecialties(): boolean {
    const { allowed, chosen, own, kept } = this.specialties;
    const crowded = this.problemAt("choices")?.key === "overLimit";
    return allowed > 0 || chosen.length > 0 || kept.length < own.length || crowded;
  }

  get hasChoices(): boolean {
    return Boolean(this.role?.lines.some((line) => line.length > 1)) || this.asksSense || this.asksSpecialties;
  }

  get steps(): Step[] {
    if (this.task === "drop") return ["choices"];
    const steps: readonly Step[] = this.isNew ? STEPS : ["role", "choices"];
    return steps.filter((step) => step !== "choices" || !this.role || this.hasChoices);
  }

  problemAt(step: Step): rules.Problem | null {
    if (step === "attributes") return rules.scoreProblem(this.scores, this.terms);
    if (step === "identity") return this.name.trim() ? null : { key: "needsName", values: {} };
    if (!this.role) return { key: "needsRole", values: {} };
    if (!this.isNew && hasRole(this.actor, this.role.item))
      return { key: "sameRole", values: { name: this.actor.name, role: this.role.item.name } };
    return step === "choices" ? rules.choiceProblem(this.role, this.choices, this.terms) : null;
  }

  /** Takes in what the GM has written since the window was last open. */
  restock(library: Library, roles: RoleOffer[]): void {
    [this.library, this.roles] = [library, roles];
    this.role = roles.find(({ item }) => item.uuid === this.role?.item.uuid);
  }

  adjust(attribute: Attribute, by: number): void {
    this.scores[attribute] = Math.min(LIMITS.score, Math.max(0, this.scores[attribute] + by));
  }

  randomize(): void {
    const open = this.roles.filter(({ item }) => this.isNew || !hasRole(this.actor, item));
    this.role = rules.anyOf(open, die);
    if (this.role) this.#choices.set(this.role.item.uuid, rules.randomChoices(this.role, this.terms, die));
    if (!this.isNew) return;
    this.scores = rules.randomScores(this.terms, die);
    if (!this.ownPortrait) this.pickedPortrait = rules.anyOf(Object.values(PORTRAITS), die) ?? null;
    this.typedName = this.typedName?.trim() || null;
    if (isUnnamed(this.actor)) this.#randomName = rules.anyOf(t("Builder.names").split(", "), die);
  }

  async finish(): Promise<void> {
    const { actor, role, choices, replaces, scores } = this;
    if (!role) throw new Refusal("build.needsRole");
    const person = this.isNew ? { name: this.name.trim(), img: this.portrait, scores: { ...scores } } : null;
    await takeRole(actor, { role, choices, person, replaces }, this.library);
  }
}
