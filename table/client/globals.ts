import { mapValues, type Data } from "../common/objects.ts";
import { CONST } from "../data/constants.ts";
import { DataModel, TypeDataModel } from "../data/data-model.ts";
import { configOf, deprecated, host } from "../data/host.ts";
import { extendPrimitives, fields } from "../data/index.ts";
import { ForcedDeletion, ForcedReplacement } from "../data/operators.ts";
import { ForeignDocumentField } from "../data/schemas/parts.ts";
import { PrototypeToken } from "../data/schemas/scene.ts";
import { strict } from "../data/strict.ts";
import { utils } from "../data/utils.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { DialogV2 } from "./apps/dialog.ts";
import { DragDrop } from "./apps/drag-drop.ts";
import { FilePicker } from "./apps/file-picker.ts";
import { FormDataExtended, ProseMirrorElement } from "./apps/form-data.ts";
import { formFields } from "./apps/form-inputs.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars-application.ts";
import { JournalEntryPageHandlebarsSheet } from "./apps/page-sheets.ts";
import { DocumentSheetConfig } from "./apps/sheet-registry.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./apps/sheets.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/templates.ts";
import { EnrichedContentElement, TextEditor } from "./apps/text-editor.ts";
import { audio } from "./audio.ts";
import { BaseGrid, GridlessGrid, HexagonalGrid, SquareGrid } from "./canvas/grid.ts";
import { TokenRuler } from "./canvas/ruler.ts";
import { testCollision, visibility } from "./canvas/sight.ts";
import { canvas } from "./canvas/state.ts";
import { dispositionColors, Token } from "./canvas/token.ts";
import { canvasCoordinatesFromClient, clientCoordinatesFromCanvas, pan } from "./canvas/view.ts";
import { modes } from "./chat-modes.ts";
import { CONFIG } from "./config.ts";
import { gameSocket } from "./connection.ts";
import { Roll } from "./dice/roll.ts";
import { DiceTerm, Die, NumericTerm, OperatorTerm, RollTerm } from "./dice/terms.ts";
import { Actor } from "./documents/actor.ts";
import { applyMode, ChatMessage } from "./documents/chat-message.ts";
import { ClientDocument } from "./documents/client-document.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import { ActiveEffect, Item } from "./documents/item.ts";
import * as library from "./documents/library.ts";
import { AmbientLightDocument, NoteDocument, Scene, WallDocument } from "./documents/scene.ts";
import { TokenDocument, VISION_MODES } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { fromUuid, fromUuidSync, parseUuid } from "./documents/uuid.ts";
import { cleanHTML, saveDataToFile } from "./dom.ts";
import { game, world, worldCollection } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { i18n } from "./i18n.ts";
import { keybindings, keyboard } from "./keybindings.ts";
import { Setting, settings } from "./settings.ts";
import { ChatLog } from "./shell/chat-log.ts";
import { CombatTracker } from "./shell/combat-tracker.ts";
import { DIRECTORIES } from "./shell/directories.ts";
import { hotbar } from "./shell/hotbar.ts";
import { notifications } from "./shell/notifications.ts";
import { Settings } from "./shell/settings-tab.ts";
import { sidebar } from "./shell/sidebar.ts";
import { tooltip } from "./shell/tooltip.ts";
import { time } from "./time.ts";
import { Tour, Tours } from "./tours.ts";

const documents = {
  ...library,
  ActiveEffect,
  Actor,
  AmbientLightDocument,
  ChatMessage,
  Combat,
  Combatant,
  Item,
  NoteDocument,
  Scene,
  Setting,
  TokenDocument,
  User,
  WallDocument,
};

export const foundry = {
  abstract: { DataModel, TypeDataModel, Document: ClientDocument },
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig, FilePicker },
    fields: formFields,
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    instances,
    sheets: { ActorSheetV2, ItemSheetV2, journal: { JournalEntryPageHandlebarsSheet } },
    sidebar: { tabs: { ChatLog, CombatTracker, Settings } },
    ux: { DragDrop, FormDataExtended, TextEditor },
  },
  canvas: { placeables: { Token, tokens: { TokenRuler } } },
  data: { fields, PrototypeToken },
  dice: { Roll, terms: { DiceTerm, Die, NumericTerm, OperatorTerm, RollTerm } },
  documents,
  grid: { BaseGrid, GridlessGrid, HexagonalGrid, SquareGrid },
  helpers: {
    Hooks,
    interaction: { KeyboardManager: { MODIFIER_KEYS: { ALT: "Alt", CONTROL: "Control", SHIFT: "Shift" } } },
  },
  nue: { Tour },
  utils: { ...utils, cleanHTML, fromUuid, fromUuidSync, parseUuid, saveDataToFile },
};

export const ui = { hotbar, notifications, sidebar };

/** What each generation has and the other lacks. Reading one of these on the other gives undefined. */
const OTHER_GENERATION = ["operators", "modifyBatch", "rollModes", "modes", "level", "Level"];
/** Modules add these. */
const OPTIONAL = ["dice3d", ...OTHER_GENERATION];

function namespace(name: string, members: object): object {
  const isPlain = (member: unknown): member is object => Object(member).constructor === Object && member !== undefined;
  return strict(
    name,
    mapValues({ ...members }, (member, key) => (isPlain(member) ? namespace(`${name}.${key}`, member) : member)),
    OPTIONAL,
  );
}

function configureDocuments(): void {
  const backend = { testCollision };
  const chatModes = Object.fromEntries(Object.values(modes()).map((mode) => [mode, { label: mode }]));
  const extras: Partial<Record<string, Data>> = {
    Actor: { trackableAttributes: {} },
    ChatMessage: host.generation >= 14 ? { modes: chatModes } : {},
    Combat: { initiative: { formula: null, decimals: 2 } },
    Token: { objectClass: Token, rulerClass: TokenRuler },
  };
  for (const documentClass of Object.values(documents)) {
    const name = documentClass.documentName;
    const typeLabels = mapValues(host.manifest.documentTypes?.[name] ?? {}, (_, type) => `TYPES.${name}.${type}`);
    const config = { documentClass, dataModels: {}, typeLabels, typeIcons: {}, ...extras[name] };
    host.documents[name] = strict(`CONFIG.${name}`, config, OTHER_GENERATION);
  }
  ForeignDocumentField.resolve = (name, id) => (typeof id === "string" && worldCollection(name)?.get(id)) || null;
  Object.assign(CONFIG, host.documents, {
    Canvas: strict("CONFIG.Canvas", {
      dispositionColors,
      polygonBackends: { sight: backend, move: backend, light: backend, sound: backend },
      visionModes: Object.fromEntries(VISION_MODES.map((id) => [id, { id, vision: { defaults: {} } }])),
    }),
  });
  Object.assign(CONFIG.ui, { chat: ChatLog, combat: CombatTracker, ...DIRECTORIES, settings: Settings });
  CONFIG.Dice.rolls.push(Roll);

  const method = host.generation >= 14 ? "applyMode" : "applyRollMode";
  const onMessage = function (this: ChatMessage, mode: string) {
    this.updateSource(applyMode({ whisper: this.whisper }, mode));
  };
  Object.assign(ChatMessage, { [method]: applyMode });
  Object.assign(ChatMessage.prototype, { [method]: onMessage });
  if (host.generation < 14) Object.assign(CONFIG.Dice, { rollModes: chatModes });
}

/** v14 renames one of these and retires another (core issue 13441; dnd5e, dnd5e.mjs). */
function constants(): object {
  if (host.generation < 14) return CONST;
  const retired = (name: keyof typeof CONST) => ({ get: () => (deprecated(`CONST.${name}`), CONST[name]) });
  return Object.defineProperties(
    { ...CONST, EDGE_SENSE_TYPES: CONST.WALL_SENSE_TYPES },
    { WALL_SENSE_TYPES: retired("WALL_SENSE_TYPES"), ACTIVE_EFFECT_MODES: retired("ACTIVE_EFFECT_MODES") },
  );
}

const share = (target: object, source: object) =>
  Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));
const publicGame = {};

/** What exists while the system's module loads: no usable `game` yet. */
export function installGlobals(): void {
  extendPrimitives();
  configureDocuments();
  customElements.define("prose-mirror", ProseMirrorElement);
  customElements.define("enriched-content", EnrichedContentElement);
  const isModern = host.generation >= 14;
  const data = { ...foundry.data, ...(isModern && { operators: { ForcedDeletion, ForcedReplacement } }) };
  const animatePan = async (view: object) => pan(view);
  Object.assign(canvas, { visibility, pan, animatePan, canvasCoordinatesFromClient, clientCoordinatesFromCanvas });
  Object.defineProperty(publicGame, "ready", { get: () => game.ready });
  Object.assign(globalThis, documents, {
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
    ...(isModern && { _del: new ForcedDeletion(), _replace: ForcedReplacement.create, _loc: i18n.localize }),
    getDocumentClass: (name: ClientDocument["documentName"]) => configOf(name).documentClass,
    foundry: namespace("foundry", { ...foundry, data, CONST }),
    CONST: strict("CONST", constants()),
    CONFIG: strict("CONFIG", CONFIG, [host.manifest.id.toUpperCase(), ...OTHER_GENERATION]),
    canvas: strict("canvas", canvas, OTHER_GENERATION),
    game: strict("game", publicGame, [host.manifest.id, "user", "users", ...OPTIONAL]),
    ui: strict("ui", ui, [...Object.keys(CONFIG.ui), "controls"]),
  });
}

/** The members of `game` that exist from the init hook on. */
export function gameAtInit() {
  const { generation, manifest, userId } = host;
  const build = generation >= 14 ? 367 : 351;
  const version = `${generation}.${build}`;
  const copyPlainText = (text: string) => navigator.clipboard.writeText(text);
  const members = {
    i18n: strict("game.i18n", i18n),
    audio,
    keybindings,
    keyboard,
    settings,
    socket: gameSocket,
    tooltip,
    userId,
    version,
    clipboard: { copyPlainText },
    modules: new utils.Collection(),
    release: { generation, build, version },
    system: { ...manifest, active: true },
    world: { id: "practice-table", title: "Practice table" },
  };
  share(publicGame, members);
  return members;
}

/** Those that exist once the world's documents have been built. */
export function gameAtSetup() {
  const { settings: _settings, ...collections } = world;
  const members = { ...collections, packs: game.packs, time, tours: new Tours(), paused: false, user: game.user };
  Object.defineProperty(share(publicGame, members), "combat", { get: () => game.combat });
  return members;
}
