/** A terminal with something at every level. Its commands are wired by whoever uses it. */
export const SECURITY_DESK = {
  greeting: "<p>SUBLEVEL NINE SECURITY NETWORK</p><p>All use is recorded. All users are recorded.</p>",
  breakIn: 9,
  passwords: [{ word: "Blue Heron", access: "beta" }],
  files: [
    { id: "rota", name: "Night rota", text: "<p>Six staff on the floor. The count must come to six.</p>" },
    {
      id: "subject",
      name: "Subject 117",
      access: "gamma",
      byline: "Records office, third revision",
      text: `<p>The subject is a mimic. Given some weeks in earshot of a person, it can take their face, voice and habits.</p>
        <p>It fears [[/classified beta]]mirrors[[/classified]]. Staff must not answer it.</p>`,
    },
    {
      id: "leave",
      name: "Re: your leave",
      kind: "mail",
      access: "zeta",
      byline: "From Marlowe",
      text: "<p>Refused.</p>",
    },
    { id: "doors", name: "Door log", kind: "log", access: "delta", text: "<p>22:04 Cell 4 opened from inside.</p>" },
  ],
};

/** Makes a terminal in a journal that players cannot see, pins it on the active scene, and returns its UUID. */
export function makeTerminal(gm, name, system, at = { x: 450, y: 250 }) {
  return gm.evaluate(
    async (given) => {
      const entry = await JournalEntry.create({ name: "Machines" });
      const data = { name: given.name, type: "terminal", system: given.system };
      const [page] = await entry.createEmbeddedDocuments("JournalEntryPage", [data]);
      await game.scenes.active.createEmbeddedDocuments("Note", [{ entryId: entry.id, pageId: page.id, ...given.at }]);
      return page.uuid;
    },
    { name, system, at },
  );
}

export async function logIn(page, terminal, actor) {
  await page.waitForFunction((uuid) => fromUuidSync(uuid), terminal);
  const open = (uuids) => game.terminals.openTerminal(...uuids.map((uuid) => fromUuidSync(uuid)));
  await page.evaluate(open, actor ? [terminal, actor] : [terminal]);
  return page.locator(".terminal-screen:has(.prompt)");
}

/** Types a line, and returns the last thing on the screen once that line is there. */
export async function typeLine(screen, line) {
  await screen.locator("[name=typed]").fill(line);
  await screen.locator("[name=typed]").press("Enter");
  const last = screen.locator("[role=log] > :last-child");
  await last.locator(".echo", { hasText: line.trim() }).waitFor();
  return last;
}
