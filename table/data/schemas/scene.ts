import { asList, asText } from "../../common/objects.ts";
import { CONST } from "../constants.ts";
import { DataModel } from "../data-model.ts";
import { ArrayField, ObjectField, SchemaField, TypedObjectField, type Schema } from "../fields/containers.ts";
import type { FieldContext } from "../fields/data-field.ts";
import { ColorField, DocumentIdField, NumberField, StringField } from "../fields/scalars.ts";
import { host } from "../host.ts";
import { common, flag, image, listed, maybeNumber, number, oneOf, text } from "./parts.ts";

const angle = (initial: number) => number(initial, { min: 0, max: 360 });
const position = () => ({ x: number(0, { integer: true }), y: number(0, { integer: true }), elevation: number(0) });
const texture = (src: string | null) =>
  new SchemaField({ src: image(src), scaleX: number(1), scaleY: number(1), tint: new ColorField() });
const bar = (attribute: () => string | undefined) =>
  new SchemaField({
    attribute: new StringField({ required: true, nullable: true, initial: () => attribute() ?? null }),
  });

function light(): SchemaField {
  const animation = {
    type: new StringField({ required: true, nullable: true }),
    speed: number(5),
    intensity: number(5),
  };
  return new SchemaField({
    bright: number(0, { min: 0 }),
    dim: number(0, { min: 0 }),
    angle: angle(360),
    color: new ColorField(),
    alpha: number(0.5, { min: 0, max: 1 }),
    attenuation: number(0.5, { min: 0, max: 1 }),
    luminosity: number(0.5, { min: 0, max: 1 }),
    negative: flag(),
    animation: new SchemaField(animation),
  });
}

/** v14 keys detection modes by id, and migrates the list that v13 kept (core issue 12976). */
class KeyedModesField extends TypedObjectField {
  override clean(value: unknown, context?: FieldContext): unknown {
    const keyed = Array.isArray(value) && Object.fromEntries(asList(value).map((mode) => [asText(mode.id), mode]));
    return super.clean(keyed || value, context);
  }
}

function appearance(): Schema {
  // Nothing public says that a mode is on when a write to v14 leaves that out.
  const mode = { enabled: flag(host.generation < 14), range: maybeNumber() };
  return {
    name: text(),
    displayName: oneOf(CONST.TOKEN_DISPLAY_MODES, 0),
    displayBars: oneOf(CONST.TOKEN_DISPLAY_MODES, 0),
    disposition: oneOf(CONST.TOKEN_DISPOSITIONS, -1),
    actorLink: flag(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    texture: texture(CONST.DEFAULT_TOKEN),
    lockRotation: flag(),
    rotation: angle(0),
    alpha: number(1, { min: 0, max: 1 }),
    bar1: bar(() => host.manifest.primaryTokenAttribute),
    bar2: bar(() => host.manifest.secondaryTokenAttribute),
    light: light(),
    ring: new SchemaField({ enabled: flag() }),
    sight: new SchemaField({
      enabled: flag(),
      range: new NumberField({ required: true, min: 0, initial: 0 }),
      angle: angle(360),
      visionMode: text("basic"),
      color: new ColorField(),
      attenuation: number(0.1),
      brightness: number(0),
      saturation: number(0),
      contrast: number(0),
    }),
    detectionModes:
      host.generation >= 14
        ? new KeyedModesField(new SchemaField(mode))
        : new ArrayField(new SchemaField({ id: text(), ...mode })),
    flags: new ObjectField(),
  };
}

export class PrototypeToken extends DataModel {
  static override defineSchema(): Schema {
    return { ...appearance(), appendNumber: flag(), prependAdjective: flag(), randomImg: flag() };
  }
}

export const SCENE_SCHEMAS = {
  Scene: (): Schema => ({
    ...listed(),
    active: flag(),
    navigation: flag(true),
    width: number(4000, { positive: true, integer: true }),
    height: number(3000, { positive: true, integer: true }),
    padding: number(0.25, { min: 0, max: 0.5 }),
    background: texture(null),
    backgroundColor: new ColorField({ initial: "#999999" }),
    thumb: image(),
    initial: new SchemaField({ x: maybeNumber(), y: maybeNumber(), scale: maybeNumber() }),
    tokenVision: flag(true),
    journal: new DocumentIdField(),
    fog: new ObjectField(),
    environment: new SchemaField({
      darknessLevel: number(0, { min: 0, max: 1 }),
      globalLight: new SchemaField({
        enabled: flag(),
        darkness: new SchemaField({ min: number(0), max: number(1) }),
      }),
    }),
    grid: new SchemaField({
      type: oneOf(CONST.GRID_TYPES, host.manifest.grid?.type ?? 1),
      size: number(100, { min: 20, integer: true }),
      distance: number(host.manifest.grid?.distance ?? 1, { positive: true }),
      units: text(host.manifest.grid?.units),
      color: new ColorField({ initial: "#000000" }),
      alpha: number(0.2, { min: 0, max: 1 }),
    }),
  }),
  Token: (): Schema => ({
    ...appearance(),
    ...position(),
    _id: new DocumentIdField(),
    actorId: new DocumentIdField(),
    delta: new ObjectField({ nullable: true, initial: {} }),
    hidden: flag(),
    locked: flag(),
    sort: number(0),
  }),
  Wall: (): Schema => ({
    ...common(),
    c: new ArrayField(number(0, { integer: true }), { min: 4, max: 4 }),
    move: oneOf(CONST.WALL_MOVEMENT_TYPES, 20),
    sight: oneOf(CONST.WALL_SENSE_TYPES, 20),
    light: oneOf(CONST.WALL_SENSE_TYPES, 20),
    sound: oneOf(CONST.WALL_SENSE_TYPES, 20),
    dir: number(0, { choices: [0, 1, 2] }),
    door: oneOf(CONST.WALL_DOOR_TYPES, 0),
    ds: oneOf(CONST.WALL_DOOR_STATES, 0),
    threshold: new SchemaField({ light: maybeNumber(), sight: maybeNumber(), sound: maybeNumber() }),
  }),
  AmbientLight: (): Schema => ({
    ...common(),
    ...position(),
    rotation: angle(0),
    walls: flag(true),
    vision: flag(),
    hidden: flag(),
    config: light(),
  }),
  Note: (): Schema => ({
    ...common(),
    ...position(),
    entryId: new DocumentIdField(),
    pageId: new DocumentIdField(),
    texture: texture("icons/svg/book.svg"),
    iconSize: number(40, { min: 32 }),
    text: text(),
    global: flag(),
  }),
};
