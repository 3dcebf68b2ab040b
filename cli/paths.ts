import { fileURLToPath } from "node:url";

/** A path inside this package. Both cli/ and the bundle in build/ are one level below its root. */
export const packagePath = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
