import { createHash } from "node:crypto";

/** An id for an embedded document that is the same in every build, so that links to it last. */
export function stableId(...names: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(names)).digest("hex").slice(0, 16);
}
