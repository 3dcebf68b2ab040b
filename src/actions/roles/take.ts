import { copyData } from "../../data/catalogue.ts";
import { itemsOf, type CreatureActor } from "../../data/guards.ts";
import { Refusal } from "../../i18n.ts";
import { choiceProblem, scoreProblem, specialtiesOf, type Choices } from "../../rules/creature/build.ts";
import { authorize } from "../../writer/actions.ts";
import { cardIdFor } from "../../writer/cards.ts";
import { completeBuild, type Person, type Unfinished } from "./complete.ts";
import { kitOf, type Issued } from "./kit.ts";
import { isRoleBound, ownSpecialties, roleIdentity, termsFor, type Library, type RoleOffer } from "./library.ts";

export interface Build {
  role: RoleOffer;
  choices: Choices;
  /** Null for a change of role, which leaves the attributes, name and portrait alone. */
  person: Person | null;
  /** The id of the role that the character had when the choosing began, or `""`. */
  replaces: string;
}

export const roleIdOf = (actor: CreatureActor): string => itemsOf(actor, "role").at(-1)?.id ?? "";

export const hasRole = (actor: CreatureActor, role: Item.OfType<"role">): boolean =>
  itemsOf(actor, "role").some((held) => roleIdentity(held) === roleIdentity(role));

function sourceOf({ item, system = {} }: Issued, _id: string, terminals: object): Item.CreateData {
  return { ...copyData(item, { system, flags: { terminals } }), _id };
}

/**
 * Gives a character a role, with no need of a GM. One write makes every item, under ids that follow from what the
 * character held before, so the server refuses a second tab's. What is left to do travels in that write, on the role.
 */
export async function takeRole(actor: CreatureActor, build: Build, library: Library): Promise<void> {
  const { role, choices, person } = build;
  authorize(game.user, actor);
  if (roleIdOf(actor) !== build.replaces) throw new Refusal("build.alreadyBuilt");
  if (!person && hasRole(actor, role.item))
    throw new Refusal("build.sameRole", { name: actor.name, role: role.item.name });
  const terms = termsFor(actor, library, person !== null);
  const problem = (person && scoreProblem(person.scores, terms)) ?? choiceProblem(role, choices, terms);
  if (problem) throw new Refusal(`build.${problem.key}`, problem.values);
  if (person?.name === "") throw new Refusal("build.needsName");

  const { all } = specialtiesOf(role, choices, terms);
  const forgotten = ownSpecialties(actor).filter(({ system }) => !all.includes(system.key));
  const remove = [...actor.items.filter(isRoleBound), ...forgotten].map(({ id }) => id ?? "");
  const unfinished: Unfinished = { user: game.user.id, remove, person };
  const before = [...actor.items.keys()].sort().join();
  const idOf = (index: number) => cardIdFor(`${index} ${actor.uuid} ${before}`);
  const items = kitOf(actor, role, choices, library, terms).map((issued, index) =>
    sourceOf(issued, idOf(index + 1), { grantedBy: issued.personal ? "" : role.item.system.key }),
  );
  const sources = [sourceOf({ item: role.item }, idOf(0), { unfinished }), ...items];
  try {
    await actor.createEmbeddedDocuments("Item", sources, { keepId: true });
  } catch (error) {
    throw roleIdOf(actor) === build.replaces ? error : new Refusal("build.alreadyBuilt");
  }
  await completeBuild(actor);
}
