import { t } from "../i18n.ts";

export function expectEqual(what: string, found: unknown, expected: unknown): void {
  if (found !== expected)
    throw new Error(t("SelfTest.Fault.differs", { what, found: String(found), expected: String(expected) }));
}

const SOON_MS = 5000;

/** For what Foundry does a moment later, and gives nothing to wait on. */
export async function expectSoon(what: string, read: () => unknown, expected: unknown): Promise<void> {
  const deadline = Date.now() + SOON_MS;
  while (read() !== expected && Date.now() < deadline) await new Promise((resolve) => setTimeout(resolve, 20));
  expectEqual(what, read(), expected);
}

export function made<Made>(what: string, document: Made | null | undefined): Made {
  if (!document) throw new Error(t("SelfTest.Fault.notMade", { what }));
  return document;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Tries them all, so that one report names every failure. */
export async function expectEach<Thing>(
  things: Iterable<Thing>,
  nameOf: (thing: Thing) => string,
  check: (thing: Thing) => Promise<void>,
): Promise<void> {
  const faults: string[] = [];
  for (const thing of things)
    await check(thing).catch((error: unknown) => faults.push(`${nameOf(thing)}: ${messageOf(error)}`));
  if (faults.length > 0) throw new Error(faults.join("\n"));
}
