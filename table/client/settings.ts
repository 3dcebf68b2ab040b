import { asText, deepClone, type Data } from "../common/objects.ts";
import { settingId } from "../common/setting-id.ts";
import { DataModel } from "../data/data-model.ts";
import { DataField } from "../data/fields/data-field.ts";
import { host } from "../data/host.ts";
import { strict } from "../data/strict.ts";
import type { ApplicationV2 } from "./apps/application.ts";
import { ClientDocument } from "./documents/client-document.ts";
import { region } from "./dom.ts";
import { game, world } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { sidebar } from "./shell/sidebar.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  choices?: Data;
  range?: { min?: number; max?: number; step?: number };
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown) => void;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

const registered = new Map<string, SettingConfig & { namespace: string; key: string }>();
const isModel = (type: unknown): type is typeof DataModel => Object(type).prototype instanceof DataModel;

function configOf(id: string): SettingConfig {
  const config = registered.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting.`);
  return config;
}

function cast(id: string, value: unknown): unknown {
  const { type } = configOf(id);
  if (type instanceof DataField) {
    const cleaned = type.clean(value);
    const [problem] = type.problems(cleaned, id);
    if (problem) throw new Error(problem);
    return type.initialize(cleaned, {});
  }
  if (isModel(type)) return new type(value);
  const primitive = [String, Number, Boolean].find((candidate) => candidate === type);
  return primitive && value !== null && value !== undefined ? primitive(value) : deepClone(value);
}

const ownerOf = (id: string) => (configOf(id).scope === "user" ? host.userId : null);
const stored = (id: string) => world.settings.find(({ key, user }) => key === id && user === ownerOf(id));
// Seats share one browser, but stand for people who each have their own.
const storageKey = (id: string) => `${host.userId}.${id}`;
const isLocal = (id: string) => (configOf(id).scope ?? "client") === "client";

function read(id: string): unknown {
  const json = isLocal(id) ? localStorage.getItem(storageKey(id)) : stored(id)?.value;
  return cast(id, json ? JSON.parse(json) : configOf(id).default);
}

export class Setting extends ClientDocument {
  static override documentName = "Setting" as const;
  declare key: string;
  declare value: string;
  declare user: string | null;

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    this.#announce();
  }
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this.#announce();
  }
  #announce(): void {
    if (registered.has(this.key) && this.user === ownerOf(this.key)) configOf(this.key).onChange?.(read(this.key));
  }
}

async function store(key: string, value: string): Promise<unknown> {
  if (!game.ready) throw new Error(`The setting "${key}" may not be written before the game is ready.`);
  const user = ownerOf(key);
  const present = stored(key);
  if (present) return present.update({ value });
  try {
    return await Setting.create({ _id: settingId(key + asText(user)), key, value, user }, { keepId: true });
  } catch (error) {
    if (!stored(key)) throw error;
    return store(key, value);
  }
}

export const settings = strict("game.settings", {
  settings: registered,
  menus: new Map<string, MenuConfig>(),
  /** Foundry has a window for the settings. Here they are a tab of the sidebar. */
  sheet: {
    render: async () => sidebar.changeTab("settings"),
    get element() {
      return region("settings");
    },
  },
  register(namespace: string, key: string, config: SettingConfig): void {
    registered.set(`${namespace}.${key}`, { ...config, namespace, key });
  },
  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    settings.menus.set(`${namespace}.${key}`, config);
  },
  get: (namespace: string, key: string): unknown => read(`${namespace}.${key}`),
  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const value = cast(id, given);
    const json = JSON.stringify(value instanceof Set ? [...value] : (value ?? null));
    if (!isLocal(id)) await store(id, json);
    else if (localStorage.getItem(storageKey(id)) !== json) {
      localStorage.setItem(storageKey(id), json);
      configOf(id).onChange?.(value);
      Hooks.callAll("clientSettingChanged", id, value, {});
    }
    return value;
  },
});
