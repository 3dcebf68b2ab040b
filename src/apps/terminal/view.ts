// The context of templates/terminal/screen.hbs. Whoever is looking, it holds only what the operator is cleared for.
import type { TerminalPage } from "../../data/terminal.ts";
import { readersOf } from "../../data/visits.ts";
import { listOf, t } from "../../i18n.ts";
import { breakInProblem, isOpenTo, standingOf } from "../../rules/terminal/clearance.ts";
import { interpret, VERBS, type Verb } from "../../rules/terminal/shell.ts";
import { CLEARANCES, FILE_KINDS, listingOf, type Clearance, type Listed } from "../../rules/terminal/terminal.ts";
import type { Exchange, Reply } from "../../rules/terminal/visit.ts";
import { classify } from "../enrichers/classified.ts";
import { vocabulary, type Session } from "./session.ts";

const HIDDEN_PASSWORD = "••••••";

export const clearanceName = (access: Clearance): string =>
  t(access === "none" ? "Classified.none" : `Access.${access}`);

export const wordFor = (verb: Verb): string => vocabulary()[verb][0] ?? verb;

const enrich = (html: string, page: TerminalPage, access: Clearance): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(classify(html, [access]), {
    relativeTo: page,
    secrets: false,
  });

export async function screenView({ page, actor, operator, visit }: Session, spectating: boolean) {
  const terminal = page.system;
  const standing = standingOf(terminal, operator);
  const listing = listingOf(terminal);
  const who = { name: actor.name, access: clearanceName(standing.access) };
  const why = listOf(
    [
      t(`Terminal.by.${standing.by}`, { keycard: standing.keycard }),
      ...(standing.brokeIn ? [t("Terminal.by.breakIn")] : []),
    ],
    " + ",
  );

  function entryOf(entry: Listed) {
    const { id, name, access } = entry;
    const isFile = "kind" in entry;
    const denied = !isOpenTo(terminal, operator, entry);
    const spent = "once" in entry && entry.once && terminal.spent[id];
    const state = denied ? "denied" : spent ? "spent" : isFile && !visit.read.includes(id) ? "unread" : "";
    const readers = game.user.isGM && !spectating ? readersOf(page, id) : [];
    return {
      id,
      name,
      state,
      number: listing.indexOf(entry) + 1,
      verb: isFile ? "read" : "run",
      tag: state && t(`Terminal.state.${state}`),
      needs: denied && !terminal.locked && t("Terminal.needs", { access: clearanceName(access) }),
      readers: readers.length > 0 && t("Terminal.readBy", { names: listOf(readers) }),
    };
  }

  const groups = [
    ...FILE_KINDS.map((kind) => [kind, terminal.files.filter((file) => file.kind === kind)] as const),
    ["command", terminal.commands] as const,
  ].flatMap(([kind, entries]) =>
    entries.length > 0 ? { kind, title: t(`Terminal.group.${kind}`), entries: entries.map(entryOf) } : [],
  );

  const offers = (verb: Verb) =>
    verb === "hack" || verb === "push"
      ? breakInProblem(terminal, operator, verb === "push") === null
      : verb !== "run" || terminal.commands.length > 0;
  const keyOf = (verb: Verb) => ({ verb, word: wordFor(verb), label: t(`Terminal.verb.${verb}.label`) });

  async function replyView(reply: Reply) {
    const denied = { text: t("Terminal.reply.withdrawn"), refused: true };
    switch (reply.type) {
      case "help":
        return {
          help: VERBS.filter(offers).map((verb) => ({ ...keyOf(verb), does: t(`Terminal.verb.${verb}.does`) })),
        };
      case "ls":
        return listing.length > 0 ? { entries: listing.map(entryOf) } : { text: t("Terminal.reply.empty") };
      case "whoami":
        return { text: t("Terminal.reply.whoami", { ...who, why }) };
      case "read": {
        const file = terminal.files.find(({ id }) => id === reply.id);
        if (!file || !isOpenTo(terminal, operator, file)) return denied;
        const level = file.access !== "none" && clearanceName(file.access);
        const html = await enrich(file.text, page, standing.access);
        return { file: { name: file.name, byline: file.byline, kind: t(`Terminal.kind.${file.kind}`), level, html } };
      }
      case "ran": {
        const command = terminal.commands.find(({ id }) => id === reply.id);
        if (!command || !isOpenTo(terminal, operator, command)) return denied;
        return { text: command.reply || t("Terminal.reply.done"), done: true };
      }
      default: {
        const { type, key, values, ids = [] } = reply;
        const words = { verb: wordFor(VERBS.find((verb) => verb === values?.verb) ?? "help"), help: wordFor("help") };
        return {
          text: t(type === "refusal" ? `Refusal.${key}` : `Terminal.reply.${key}`, { ...values, ...words }),
          refused: type === "refusal",
          done: key === "accepted" || key === "brokeIn",
          push: key === "breakInFailed" && offers("push") && keyOf("push"),
          entries: listing.filter(({ id }) => ids.includes(id)).map(entryOf),
        };
      }
    }
  }

  async function exchangeView({ number, typed, reply }: Exchange) {
    const masked = spectating && interpret(terminal, typed, vocabulary()).verb === "password";
    return {
      key: `typed-${number}`,
      place: number,
      typed: masked ? HIDDEN_PASSWORD : typed,
      ...(await replyView(reply)),
    };
  }

  const answers = visit.answers
    .filter(({ after }) => after >= visit.first)
    .map(({ id, after, text }) => ({ key: id, place: after, voice: text }));
  const exchanges = await Promise.all(visit.exchanges.map(exchangeView));
  return {
    ...who,
    why,
    groups,
    terminal: page.name,
    locked: terminal.locked,
    rungs: CLEARANCES.slice(1).map((_level, index) => index < CLEARANCES.indexOf(standing.access)),
    greeting: await enrich(terminal.greeting, page, standing.access),
    welcome: t("Terminal.welcome", { ...who, help: wordFor("help") }),
    transcript: [...exchanges, ...answers].sort((a, b) => a.place - b.place),
    keys: (["help", "password", "hack", "push", "say", "clear", "logout"] as const).filter(offers).map(keyOf),
  };
}
