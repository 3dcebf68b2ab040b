import { placePhantom } from "../actions/creature/phantoms.ts";
import { takeItems } from "../actions/items/transfer.ts";
import { runCommand } from "../actions/terminal/operate.ts";
import { api } from "../api.ts";
import { isContainer } from "../data/guards.ts";
import { phantomOf } from "../data/phantoms.ts";
import { isTerminal, type TerminalPage } from "../data/terminal.ts";
import { expectEqual, expectSoon, made } from "./expect.ts";
import { resultOf } from "./fight.ts";
import { itemData, make, named, type Stage } from "./stage.ts";

async function makeTerminal(system: object): Promise<TerminalPage> {
  const entry = await make(JournalEntry, { name: named("terminal") });
  const data = itemData({ type: "terminal" as const, system });
  const pages = entry instanceof JournalEntry ? await entry.createEmbeddedDocuments("JournalEntryPage", [data]) : [];
  const page: unknown = pages?.[0];
  return made("JournalEntryPage", isTerminal(page) ? page : null);
}

export async function operateTerminal({ scene, shooter }: Stage): Promise<void> {
  const [{ DOOR }, { OPEN }] = [CONST.WALL_DOOR_TYPES, CONST.WALL_DOOR_STATES];
  const door = made("Wall", (await scene.createEmbeddedDocuments("Wall", [{ c: [0, 0, 100, 0], door: DOOR }]))?.[0]);
  const page = await makeTerminal({ commands: [{ id: "door", switches: [{ uuid: door.uuid, to: "open" }] }] });
  expectEqual("ownership.default", page.ownership.default, CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER);

  const notes = await scene.createEmbeddedDocuments("Note", [{ entryId: page.parent?.id, pageId: page.id }]);
  const note = made("Note", notes?.[0]);
  expectEqual("Note#page", note.page?.id, page.id);
  expectEqual("Note#texture", note.texture.src?.startsWith("systems/terminals/"), true);
  expectEqual("notesDisplayToggle", game.settings.settings.get("core.notesDisplayToggle")?.default, true);

  await resultOf(runCommand(page, shooter, "door"));
  expectEqual("Wall#ds", door.ds, OPEN);
  await api.openTerminal(page, shooter);
  made("screen", document.querySelector(".terminal-screen input[name=typed]"));
}

export async function emptyContainer({ shooter }: Stage): Promise<void> {
  const loot = itemData({ type: "gear" });
  const actor = await make(Actor, { ...itemData({ type: "container" }), items: [loot] });
  const container = made("container", isContainer(actor) ? actor : null);
  const holders = () => [container, shooter].map(({ items }) => items.some(({ name }) => name === loot.name)).join();
  const card = await resultOf(takeItems(shooter, container, container.items.contents));
  expectEqual("items", holders(), "false,true");
  await resultOf(api.undo(card));
  expectEqual("items", holders(), "true,false");
}

/** Its actor is not marked as temporary, since it goes with its token, or with the scene. */
export async function imaginePhantom({ scene, attacker, shooter, base }: Stage): Promise<void> {
  await placePhantom(attacker, base, { x: attacker.x, y: attacker.y + scene.grid.size });
  const placed = scene.tokens.find((token) => phantomOf(token) === shooter.uuid);
  const phantom = made("Token", placed);
  const { id } = made("baseActor", phantom.baseActor);
  await phantom.delete();
  await expectSoon("game.actors.has", () => game.actors.has(id ?? ""), false);
}
