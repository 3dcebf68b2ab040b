import { isMirror } from "../../../actions/creature/statuses.ts";
import { itemsOf, type CreatureActor, type OurItem } from "../../../data/guards.ts";
import { fearName } from "../../../data/naming.ts";
import { hasOutcome, hasTrigger } from "../../../data/powers.ts";
import { t } from "../../../i18n.ts";
import { UNARMED } from "../../../rules/combat/weapon.ts";
import { FEARS } from "../../../rules/creature/sanity.ts";
import { SPECIALTY_LIMIT } from "../../../rules/dice/check.ts";
import { leastDamage, mostDamage } from "../../../rules/dice/damage.ts";
import { awardRows } from "../../campaign/awards.ts";
import { fieldsOf } from "../fields.ts";
import { defencesOf } from "./anatomy.ts";
import { rowsOf } from "./rows.ts";

type Expanded = ReadonlySet<string>;

async function listOf(expanded: Expanded, title: string, items: OurItem[], type = "") {
  return { title: t(`Sheet.list.${title}`), type, rows: await rowsOf(items, expanded) };
}

export function streamingWeapon(actor: CreatureActor): Item.OfType<"firearm"> | undefined {
  const { stream } = actor.system;
  return itemsOf(actor, "firearm").find(({ uuid }) => uuid === stream?.weapon);
}

async function fight(actor: CreatureActor, expanded: Expanded) {
  const atHand = itemsOf(actor, "gear", "armor").filter((gear) => hasTrigger(gear, "use") || hasOutcome(gear, "light"));
  const lists = await Promise.all([
    listOf(expanded, "abilities", itemsOf(actor, "ability")),
    listOf(expanded, "atHand", atHand),
  ]);
  return {
    weapons: await rowsOf(itemsOf(actor, "firearm", "melee"), expanded),
    unarmed: t("Fact.damage", { damage: `${leastDamage(UNARMED.damage)}–${mostDamage(UNARMED.damage)}` }),
    stream: actor.system.stream && { weapon: streamingWeapon(actor)?.name ?? "" },
    tactics: actor.type === "npc" && game.user.isGM && actor.system.tactics,
    defences: defencesOf(actor),
    lists: lists.filter(({ rows }) => rows.length > 0),
  };
}

async function inventory(actor: CreatureActor, expanded: Expanded) {
  const types = ["armor", "gear", "ammunition", "melee", "firearm"] as const;
  const lists = await Promise.all(types.map((type) => listOf(expanded, type, itemsOf(actor, type), type)));
  return { load: actor.system.load, lists };
}

async function traits(actor: CreatureActor, expanded: Expanded) {
  const specialties = itemsOf(actor, "specialty");
  const [role, abilities, known] = await Promise.all([
    listOf(expanded, "role", itemsOf(actor, "role")),
    listOf(expanded, "abilities", itemsOf(actor, "ability"), "ability"),
    listOf(expanded, "specialties", specialties, "specialty"),
  ]);
  const counted = { ...known, count: `${specialties.length}/${SPECIALTY_LIMIT}` };
  return {
    hasRole: role.rows.length > 0,
    awards: awardRows(actor),
    lists: [counted, abilities, ...(role.rows.length > 0 ? [role] : [])],
  };
}

function effects(actor: CreatureActor) {
  // Turning off an icon that only mirrors a wound would change nothing, so those are not offered.
  const editable = [...actor.allApplicableEffects()].filter((effect) => !isMirror(effect));
  const list = editable.map(({ uuid, name, img, disabled, parent }) => ({
    uuid,
    name,
    img,
    disabled,
    source: parent instanceof Item && parent.name,
  }));
  return { effects: list };
}

export const loadAnatomyEditor = () => import("./anatomy-editor.ts");

async function setup(actor: CreatureActor) {
  const { number, flag, text } = fieldsOf(actor);
  const fields = [
    number("naturalArmor"),
    number("baseSpeed"),
    number("sanity.max"),
    number("adrenaline.max", { overflows: true }),
    flag("neverDodges"),
    ...(game.user.isGM ? [flag("dead")] : []),
  ];
  const fears = { id: `terminals-fears-${actor.uuid}`, names: FEARS.map((key) => t(`Fear.${key}`)) };
  const fear = text("fear.name", { value: fearName(actor), list: fears.id });
  return { fields, fear, fears, ...(await loadAnatomyEditor()).anatomyEditor(actor) };
}

function file(actor: CreatureActor) {
  const { number, text } = fieldsOf(actor);
  return { fields: actor.type === "npc" && game.user.isGM ? [number("sanityCost"), text("tactics")] : [] };
}

/** What each tab shows. Only the open one is prepared and drawn. */
export const TABS = { fight, inventory, traits, effects, setup, file };
export type Tab = keyof typeof TABS;
export const isTab = (name: unknown): name is Tab => typeof name === "string" && Object.hasOwn(TABS, name);

/** Where a dropped item will be seen to arrive. */
export function tabShowing({ type }: { type: string }, open: Tab): Tab {
  if (open === "fight" && ["firearm", "melee", "ability"].includes(type)) return open;
  return type === "specialty" || type === "ability" ? "traits" : "inventory";
}
