import { mkdir } from "node:fs/promises";
import { ClassicLevel } from "classic-level";
import { asText, mapValues, messageOf, type Data } from "../common/objects.ts";
import { WORLD_COLLECTIONS } from "../common/hierarchy.ts";
import { objectionTo } from "./world-folder.ts";

interface Row {
  name: string;
  /** LevelDB sorts by key, and a collection must keep the order in which it was filled. */
  order: number;
  source: Data;
}

export interface Write {
  name: string;
  id: string;
  /** Null deletes the document. */
  source: Data | null;
}

/** The world's top-level documents, each stored whole, in memory and in LevelDB. */
export class Store {
  readonly #rows: Map<string, Row>;
  #order: number;

  private constructor(
    private readonly database: ClassicLevel<string, Row>,
    rows: [string, Row][],
  ) {
    this.#rows = new Map(rows.sort(([, a], [, b]) => a.order - b.order));
    this.#order = rows.at(-1)?.[1].order ?? 0;
  }

  static async open(folder: string): Promise<Store> {
    try {
      await mkdir(folder, { recursive: true });
      const objection = await objectionTo(folder);
      if (objection) throw new Error(objection);
      const database = new ClassicLevel<string, Row>(folder, { valueEncoding: "json" });
      await database.open();
      return new Store(database, await database.iterator().all());
    } catch (error) {
      const cause = error instanceof Error && error.cause ? error.cause : error;
      const message =
        Object(cause).code === "LEVEL_LOCKED"
          ? `Another practice table is using the world in ${folder}. Stop it, or choose another folder with --data.`
          : `Cannot open the world in ${folder}: ${messageOf(cause)}. Choose another folder with --data.`;
      throw new Error(message, { cause: error });
    }
  }

  get isNew(): boolean {
    return this.#rows.size === 0;
  }

  get(name: string, id: unknown): Data | undefined {
    return this.#rows.get(`${name}!${asText(id)}`)?.source;
  }

  world(): Record<string, Data[]> {
    const rows = [...this.#rows.values()];
    return mapValues(WORLD_COLLECTIONS, (_, name) => rows.filter((row) => row.name === name).map((row) => row.source));
  }

  /** All or nothing, and on disk before it resolves. */
  async commit(writes: Write[]): Promise<void> {
    const batch = writes.map(({ name, id, source }) => {
      const key = `${name}!${id}`;
      if (!source) return { type: "del" as const, key };
      return { type: "put" as const, key, value: { name, source, order: this.#rows.get(key)?.order ?? ++this.#order } };
    });
    await this.database.batch(batch, { sync: true });
    for (const step of batch) {
      if (step.type === "put") this.#rows.set(step.key, step.value);
      else this.#rows.delete(step.key);
    }
  }

  close(): Promise<void> {
    return this.database.close();
  }
}
