import { asData, asList, asText, type Data } from "../../common/objects.ts";
import type { DocumentCollection } from "../../data/base-document.ts";
import { CONST } from "../../data/constants.ts";
import { host } from "../../data/host.ts";
import { getProperty, setProperty } from "../../data/utils.ts";
import { CONFIG } from "../config.ts";
import { i18n } from "../i18n.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";

export interface EffectChange {
  key: string;
  value: string;
  mode: number;
  priority: number | null;
}

const MODES = CONST.ACTIVE_EFFECT_MODES;
const ARITHMETIC: Record<number, (current: number, value: number) => number> = {
  [MODES.ADD]: (current, value) => current + value,
  [MODES.MULTIPLY]: (current, value) => current * value,
  [MODES.UPGRADE]: Math.max,
  [MODES.DOWNGRADE]: Math.min,
  [MODES.OVERRIDE]: (_, value) => value,
};

export class ActiveEffect extends ClientDocument {
  static override documentName = "ActiveEffect" as const;
  declare img: string | null;
  declare changes: EffectChange[];
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;

  /** v14's form of a change (Crucible, hooks/action.mjs) is read, and stored in v13's. */
  static override migrateData(source: Data): Data {
    const given = asList(asData(source.system).changes);
    if (host.generation < 14 || given.length === 0) return source;
    const modeOf = (type: unknown) => getProperty(MODES, asText(type).toUpperCase()) ?? null;
    const changes = given.map(({ key, type, value }) => ({ key, mode: modeOf(type), value }));
    return { ...source, system: {}, changes };
  }

  static async fromStatusEffect(statusId: string): Promise<ClientDocument> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not a status in CONFIG.statusEffects.`);
    return new this.implementation({ ...status, name: i18n.localize(status.name), statuses: [statusId] });
  }

  get isSuppressed(): boolean {
    return false;
  }
  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  apply(actor: Actor, { key, value, mode }: EffectChange): Data {
    const current = getProperty(actor, key);
    let next: unknown = typeof current === "boolean" ? value === "true" : value;
    if (typeof current === "number") next = ARITHMETIC[mode]?.(current, Number(value) || 0) ?? current;
    else if (typeof current === "string" && mode === MODES.ADD) next = current + value;
    setProperty(actor, key, next);
    return { [key]: next };
  }
}

/** Gives a new document the default picture of its class, as Foundry does. */
export function withArtwork(source: Data, artwork: Data): Data {
  return source.img ? source : { ...source, img: artwork.img };
}

export class Item extends ClientDocument {
  static override documentName = "Item" as const;
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare readonly parent: Actor | null;
  declare type: string;
  declare img: string;
  declare system: object;
  declare effects: DocumentCollection<ActiveEffect>;

  static getDefaultArtwork(_source: Data): Data {
    return { img: this.DEFAULT_ICON };
  }
  static override cleanData(source: Data = {}): Data {
    return super.cleanData(withArtwork(source, this.getDefaultArtwork(source)));
  }

  get actor(): Actor | null {
    return this.parent;
  }
  get isOwned(): boolean {
    return this.isEmbedded;
  }
  getRollData(): object {
    return this.system;
  }
}
