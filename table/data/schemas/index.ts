import { ADVENTURE_CONTENT, WORLD_COLLECTIONS, type DocumentName } from "../../common/hierarchy.ts";
import { CONST } from "../constants.ts";
import { ArrayField, ObjectField, SchemaField, SetField, type Schema } from "../fields/containers.ts";
import { DocumentListField, EmbeddedDataField } from "../fields/models.ts";
import { ColorField, DocumentIdField, DocumentUUIDField, HTMLField, StringField } from "../fields/scalars.ts";
import { author, common, flag, ForeignDocumentField, image, listed, maybeNumber } from "./parts.ts";
import { number, oneOf, ownership, text, title, typed } from "./parts.ts";
import { PrototypeToken, SCENE_SCHEMAS } from "./scene.ts";

const choice = (...choices: string[]) => new StringField({ required: true, initial: choices[0], choices });

/** Holds any value as its JSON text. */
class JSONField extends StringField {
  protected override cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
}

/** The fields of each document, apart from its embedded collections. Keys outside these are not saved. */
export const SCHEMAS: Record<DocumentName, () => Schema> = {
  ...SCENE_SCHEMAS,
  Actor: () => ({
    ...listed(),
    ...typed("Actor", []),
    img: image(CONST.DEFAULT_TOKEN),
    prototypeToken: new EmbeddedDataField(PrototypeToken),
  }),
  Item: () => ({ ...listed(), ...typed("Item", []), img: image("icons/svg/item-bag.svg") }),
  ActiveEffect: () => ({
    ...common(),
    ...typed("ActiveEffect"),
    name: title(),
    img: image(),
    description: new HTMLField(),
    changes: new ArrayField(
      new SchemaField({
        key: text(),
        value: text(),
        mode: oneOf(CONST.ACTIVE_EFFECT_MODES, 2),
        priority: maybeNumber(),
      }),
    ),
    disabled: flag(),
    duration: new ObjectField(),
    origin: new StringField({ required: true, nullable: true }),
    transfer: flag(true),
    statuses: new SetField(title()),
    sort: number(0),
  }),
  ChatMessage: () => ({
    ...common(),
    ...typed("ChatMessage"),
    style: oneOf(CONST.CHAT_MESSAGE_STYLES, 0),
    author: author(),
    timestamp: number(0, { initial: Date.now }),
    flavor: new HTMLField(),
    content: new HTMLField(),
    speaker: new SchemaField({
      scene: new DocumentIdField(),
      actor: new DocumentIdField(),
      token: new DocumentIdField(),
      alias: new StringField(),
    }),
    whisper: new ArrayField(new DocumentIdField()),
    blind: flag(),
    rolls: new ArrayField(new JSONField()),
    sound: new StringField({ required: true, nullable: true }),
  }),
  Combat: () => ({
    ...common(),
    ...typed("Combat"),
    scene: new ForeignDocumentField("Scene"),
    active: flag(),
    round: number(0, { min: 0, integer: true }),
    turn: maybeNumber(),
    sort: number(0),
  }),
  Combatant: () => ({
    ...common(),
    ...typed("Combatant"),
    actorId: new DocumentIdField(),
    tokenId: new DocumentIdField(),
    sceneId: new DocumentIdField(),
    name: text(),
    img: image(),
    initiative: maybeNumber(),
    hidden: flag(),
    defeated: flag(),
  }),
  JournalEntry: listed,
  JournalEntryPage: () => ({
    ...common(),
    ...typed("JournalEntryPage", ["text", "image"]),
    name: title(),
    title: new SchemaField({ show: flag(true), level: number(1, { min: 1, max: 6 }) }),
    text: new SchemaField({ content: new HTMLField(), format: number(1, { choices: [1, 2] }) }),
    image: new SchemaField({ caption: new StringField() }),
    src: image(),
    sort: number(0),
    ownership: ownership(-1),
  }),
  RollTable: () => ({
    ...listed(),
    img: image("icons/svg/d20-grey.svg"),
    description: new HTMLField(),
    formula: text(),
    replacement: flag(true),
    displayRoll: flag(true),
  }),
  TableResult: () => ({
    ...common(),
    type: choice("text", "document"),
    name: text(),
    img: image(),
    description: new HTMLField(),
    documentUuid: new DocumentUUIDField(),
    weight: number(1, { positive: true, integer: true }),
    range: new ArrayField(number(0, { integer: true }), { min: 2, max: 2 }),
    drawn: flag(),
  }),
  Macro: () => ({
    ...listed(),
    type: choice("chat", "script"),
    author: author(),
    img: image("icons/svg/dice-target.svg"),
    scope: choice("global", "actors", "actor"),
    command: text(),
  }),
  Folder: () => ({
    ...common(),
    name: title(),
    type: new StringField({ required: true, choices: [...ADVENTURE_CONTENT, "Adventure"] }),
    description: new HTMLField(),
    folder: new ForeignDocumentField("Folder"),
    sorting: choice("a", "m"),
    sort: number(0),
    color: new ColorField(),
  }),
  User: () => ({
    ...common(),
    name: title(),
    role: oneOf(CONST.USER_ROLES, 1),
    avatar: image(),
    character: new ForeignDocumentField("Actor"),
    color: new ColorField({ initial: "#999999" }),
    hotbar: new ObjectField(),
  }),
  Setting: () => ({ ...common(), key: title(), value: new JSONField(), user: new DocumentIdField() }),
  Adventure: () => ({
    ...listed(),
    img: image(),
    caption: new HTMLField(),
    description: new HTMLField(),
    ...Object.fromEntries(ADVENTURE_CONTENT.map((name) => [WORLD_COLLECTIONS[name], new DocumentListField(name)])),
  }),
};
