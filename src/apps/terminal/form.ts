// The fields of the GM's form, by tab.
import { usablePowers } from "../../actions/items/powers.ts";
import { fixtureAt, placeOf, powerAt } from "../../actions/terminal/wiring.ts";
import type { TerminalPage } from "../../data/terminal.ts";
import { readersOf } from "../../data/visits.ts";
import { listOf, t } from "../../i18n.ts";
import type { Point } from "../../rules/combat/geometry.ts";
import {
  CLEARANCES,
  DOOR_SWITCHES,
  FILE_KINDS,
  LIGHT_SWITCHES,
  TERMINAL_LIMITS,
  type Listed,
} from "../../rules/terminal/terminal.ts";
import { fieldsOf, proseOf } from "../sheets/fields.ts";
import { optionsOf, type Option } from "../window/fields.ts";
import { clearanceName } from "./view.ts";

const label = (name: string) => ({ label: t(`Terminal.field.${name}`) });
const hinted = (name: string) => ({ ...label(name), hint: t(`Terminal.hint.${name}`) });

const neededLevels = (): Option[] =>
  CLEARANCES.map((value) => ({ value, label: value === "none" ? t("Terminal.anyone") : clearanceName(value) }));

/** Counted from the top left corner of the map, as a GM would. */
function placeName({ name, grid, dimensions }: Scene.Implementation, { x, y }: Point): string {
  const square = (pixels: number) => Math.floor(pixels / grid.size) + 1;
  return t("Terminal.place", {
    scene: name,
    column: square(x - dimensions.sceneX),
    row: square(y - dimensions.sceneY),
  });
}

/** What the form and the journal both say of a file or a command. */
export function summaryOf(page: TerminalPage, entry: Listed) {
  const readers = readersOf(page, entry.id);
  return {
    id: entry.id,
    name: entry.name,
    kind: t(`Terminal.kind.${"kind" in entry ? String(entry.kind) : "command"}`),
    level: neededLevels().find(({ value }) => value === entry.access)?.label,
    readers: readers.length > 0 && t("Terminal.readBy", { names: listOf(readers) }),
  };
}

async function filesTab(page: TerminalPage, editable: boolean) {
  const { text, select } = fieldsOf(page);
  const files = page.system.files.map(async (file, index) => {
    const [at, of] = [`files.${index}`, file.name];
    return {
      ...summaryOf(page, file),
      fields: [
        text(`${at}.name`, { ...label("name"), of, required: true, maxLength: TERMINAL_LIMITS.name }),
        select(`${at}.access`, neededLevels(), { ...label("access"), of }),
        select(`${at}.kind`, optionsOf(FILE_KINDS, "Terminal.kind"), { ...label("kind"), of }),
        text(`${at}.byline`, { ...label("byline"), of, placeholder: t("Terminal.hint.byline") }),
      ],
      prose: await proseOf(page, `${at}.text`, editable, t("Terminal.field.text")),
    };
  });
  const greeting = await proseOf(page, "greeting", editable, t("Terminal.field.greeting"));
  return { list: "files", greeting, entries: await Promise.all(files) };
}

/** The world's own, and the one that is set, which may have been dropped from a compendium. */
async function powerOptions(chosen: string): Promise<Option[]> {
  const usable = game.items.filter((item) => usablePowers(item).length > 0);
  const names = new Map([["", t("Size.none")], ...usable.map(({ uuid, name }) => [uuid, name] as const)]);
  if (!names.has(chosen)) names.set(chosen, (await powerAt(chosen))?.item.name ?? t("Terminal.gone"));
  return Array.from(names, ([value, name]) => ({ value, label: name }));
}

async function commandsTab(page: TerminalPage) {
  const { text, select, flag } = fieldsOf(page);
  const commands = page.system.commands.map(async (command, index) => {
    const [at, of] = [`commands.${index}`, command.name];
    const scene = game.scenes.get(command.spot.scene);
    const spot = scene
      ? placeName(scene, command.spot)
      : t(command.spot.scene ? "Terminal.gone" : "Terminal.atOperator");
    return {
      ...summaryOf(page, command),
      fields: [
        text(`${at}.name`, { ...label("name"), of, required: true, maxLength: TERMINAL_LIMITS.name }),
        select(`${at}.access`, neededLevels(), { ...label("access"), of }),
        flag(`${at}.once`, { ...label("once"), of }),
        text(`${at}.reply`, { ...label("reply"), of, placeholder: t("Terminal.reply.done") }),
      ],
      wiring: {
        switches: command.switches.map(({ uuid }, place) => {
          const fixture = fixtureAt(uuid);
          const kind = uuid.includes(".Wall.") ? "door" : "light";
          const where = fixture?.parent ? placeName(fixture.parent, placeOf(fixture)) : t("Terminal.gone");
          const name = t(`Terminal.${kind}`, { where });
          const options = optionsOf(kind === "door" ? DOOR_SWITCHES : LIGHT_SWITCHES, "Terminal.switch");
          return { uuid, name, to: select(`${at}.switches.${place}.to`, options, { label: name, of }) };
        }),
        power: select(`${at}.power`, await powerOptions(command.power), { ...hinted("power"), of }),
        spot: command.power && t("Terminal.releasedAt", { where: spot }),
        placed: command.spot.scene !== "",
      },
    };
  });
  return { list: "commands", entries: await Promise.all(commands) };
}

function securityTab(page: TerminalPage) {
  const { text, select, flag, number } = fieldsOf(page);
  return {
    security: [
      number("breakIn", hinted("breakIn")),
      flag("mayPush", hinted("mayPush")),
      number("reach", hinted("reach")),
      flag("locked", hinted("locked")),
    ],
    passwords: page.system.passwords.map((_password, index) => ({
      word: text(`passwords.${index}.word`, { ...label("word"), maxLength: TERMINAL_LIMITS.name }),
      access: select(`passwords.${index}.access`, neededLevels().slice(1), label("gives")),
    })),
  };
}

export async function tabOf(page: TerminalPage, tab: unknown, editable: boolean): Promise<object> {
  if (tab === "security") return securityTab(page);
  return tab === "commands" ? commandsTab(page) : filesTab(page, editable);
}
