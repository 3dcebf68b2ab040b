import { isItem, isOurItem, type CreatureActor, type OurItem } from "../../data/guards.ts";
import { hasOutcome, hasSense } from "../../data/powers.ts";
import { full } from "../../rules/basics.ts";
import {
  picked,
  repeats,
  specialtiesOf,
  withoutRepeats,
  type Choices,
  type Terms,
} from "../../rules/creature/build.ts";
import { displacedBy, type Armor } from "../../rules/creature/harm.ts";
import { houseNumbers } from "../../settings.ts";
import { isRoleBound, type Library, type RoleOffer } from "./library.ts";

/** One item to be copied to the character. */
export interface Issued {
  item: OurItem;
  system?: object;
  /** It is the character's own, and outlasts the role. */
  personal?: boolean;
}

const optionOf = (item: OurItem) => ({ item, type: item.type, key: item.system.key, name: item.name });

function armed(item: Item.OfType<"firearm">, { ammunition }: Library): Issued[] {
  const gun = { item, system: { loaded: full(item.system.loaded.max) } };
  const spare = ammunition.find(({ system }) => system.key === item.system.ammunition);
  if (!spare) return [gun];
  const rounds = full(spare.system.loose ? item.system.loaded.max : spare.system.rounds.max);
  return [gun, ...Array.from({ length: houseNumbers().startingReloads }, () => ({ item: spare, system: { rounds } }))];
}

/** Armor is put on, and added to `worn`, unless another piece already has its place. */
function readied(item: OurItem, choices: Choices, library: Library, worn: Armor[]): Issued[] {
  if (isItem(item, "firearm")) return armed(item, library);
  if (isItem(item, "armor")) {
    const equipped = displacedBy(item.system.armor, worn).length === 0;
    if (equipped) worn.push(item.system.armor);
    return [{ item, system: { equipped } }];
  }
  if (isItem(item, "gear") && hasOutcome(item, "dice")) return [{ item, system: { equipped: true } }];
  return [{ item, system: hasSense(item) ? { sense: choices.sense } : {} }];
}

/** All that a role adds to this character, as both the summary and the build see it. */
export function kitOf(actor: CreatureActor, role: RoleOffer, choices: Choices, library: Library, terms: Terms) {
  const held: unknown[] = actor.items.filter((item) => !isRoleBound(item));
  const staying = held.filter(isOurItem).map(optionOf);
  const gifts = withoutRepeats(picked(role.lines, choices)).filter(
    (gift) => !staying.some((own) => repeats(own, gift)),
  );
  const worn = actor.system.worn.filter((piece) => !isRoleBound(piece)).map(({ system }) => system.armor);
  const { chosen, required } = specialtiesOf(role, choices, terms);
  const learned = chosen.flatMap((key, index) =>
    library.specialties
      .filter(({ system }) => system.key === key)
      .map((item) => ({ item, personal: index >= required })),
  );
  const given = gifts.flatMap(({ item, extras }) => [item, ...extras]);
  const kit: Issued[] = [...given.flatMap((item) => readied(item, choices, library, worn)), ...learned];
  return kit;
}
