import type { DocumentName } from "../../common/hierarchy.ts";
import { asList, asText, type Data } from "../../common/objects.ts";
import type { PackMetadata } from "../../common/protocol.ts";
import { Collection } from "../../data/collection.ts";
import { CONST } from "../../data/constants.ts";
import { host } from "../../data/host.ts";
import { getProperty, setProperty } from "../../data/utils.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { documentClass, type ClientDocument } from "./client-document.ts";
import type { User } from "./user.ts";

const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
const rank = (levels: Record<string, number>, name: string) => levels[name] ?? Infinity;

/** A system's pack: locked, and empty but for its index until documents are asked for. */
export class CompendiumCollection extends Collection<ClientDocument> {
  readonly locked = true;
  readonly collection: string;
  readonly metadata: PackMetadata & Data;
  readonly index: Collection<Data>;
  readonly folders: Collection<ClientDocument>;
  #sources: Promise<Data[]> | undefined;

  constructor(metadata: PackMetadata, { index, folders }: { index: Data[]; folders: Data[] }) {
    super();
    const pack = `${host.manifest.id}.${metadata.name}`;
    this.collection = pack;
    this.metadata = { ...metadata, id: pack, packageName: host.manifest.id, packageType: "system" };
    this.index = new Collection(index.map((entry) => [asText(entry._id), { ...entry, uuid: this.getUuid(entry._id) }]));
    this.folders = new Collection(
      folders.map((one) => [asText(one._id), new (documentClass("Folder"))(one, { pack })]),
    );
  }

  get documentName(): DocumentName {
    return this.metadata.type;
  }
  get documentClass(): typeof ClientDocument {
    return documentClass(this.documentName);
  }
  get title(): string {
    return this.metadata.label;
  }
  get ownership(): Record<string, string> {
    return this.metadata.ownership ?? DEFAULT_OWNERSHIP;
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
  getUuid(id: unknown): string {
    return `Compendium.${this.collection}.${this.documentName}.${asText(id)}`;
  }
  getUserLevel(user: User = game.user): number {
    const granted = Object.entries(this.ownership).filter(([role]) => user.role >= rank(CONST.USER_ROLES, role));
    return Math.max(user.isGM ? 3 : 0, ...granted.map(([, level]) => rank(CONST.DOCUMENT_OWNERSHIP_LEVELS, level)));
  }
  testUserPermission(user: User, level: string): boolean {
    return this.getUserLevel(user) >= rank(CONST.DOCUMENT_OWNERSHIP_LEVELS, level);
  }
  render(_force?: boolean): void {
    Hooks.callAll("table.openPack", this);
  }

  #fetch(): Promise<Data[]> {
    return (this.#sources ??= fetch(`packs/${this.metadata.name}`).then(async (reply) => asList(await reply.json())));
  }
  #build(source: Data): ClientDocument {
    const document = this.get(asText(source._id)) ?? new this.documentClass(source, { pack: this.collection });
    this.set(asText(source._id), document);
    return document;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    for (const source of fields.length ? await this.#fetch() : []) {
      const entry = this.index.get(asText(source._id)) ?? {};
      for (const field of fields) setProperty(entry, field, getProperty(source, field));
    }
    return this.index;
  }
  async getDocument(id: string): Promise<ClientDocument | undefined> {
    return (await this.getDocuments({ _id: id }))[0];
  }
  async getDocuments(query: Data = {}): Promise<ClientDocument[]> {
    const matches = (source: Data) =>
      Object.entries(query).every(([key, wanted]) =>
        [wanted].flat().includes(getProperty(source, key.replace(/__in$/, ""))),
      );
    return (await this.#fetch()).filter(matches).map((source) => this.#build(source));
  }
}
