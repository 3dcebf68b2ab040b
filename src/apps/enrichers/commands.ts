import { changeAdrenaline } from "../../actions/creature/adrenaline.ts";
import { faceHorror, loseSanity, regainSanity } from "../../actions/creature/sanity.ts";
import { catalogue } from "../../data/catalogue.ts";
import { itemsOf, type CreatureActor } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { ATTRIBUTES } from "../../rules/basics.ts";
import { amountText, parseAmount } from "../../rules/dice/amount.ts";
import { promptCheck } from "../dialogs/check.ts";
import { openSetting, shownSettings } from "../gm/settings.ts";
import { amountFrom } from "../sheets/editing.ts";
import { forEachActing, rolledCommand, totalOf, type InlineCommand } from "./acting.ts";
import { condition, curing, harm, healing } from "./hazards.ts";
import { aroundAmount, bare, readKey } from "./reading.ts";

const listedSpecialty = (words: string): string | undefined =>
  catalogue().find(({ type, name }) => type === "specialty" && bare(name) === bare(words))?.name;

const specialtyOf = (actor: CreatureActor, words: string): string | undefined =>
  itemsOf(actor, "specialty").find(({ name, system }) => readKey(words, [name, system.key]))?.system.key;

/** A specialty may be anyone's own, so any words are taken for one after a number or after `with`. */
function check(words: string): InlineCommand | null {
  const [, name = "", rest = ""] = /^(\p{L}+),? ?(.*)$/u.exec(words) ?? [];
  const attribute = readKey(name, ATTRIBUTES);
  if (!attribute) return null;
  const [before, typed, after] = aroundAmount(rest);
  const named = `${before} ${after}`.trim().replace(/^with /i, "");
  const listed = named && listedSpecialty(named);
  const specialty = listed || (typed || named !== rest ? named : "");
  const given = typed || (specialty ? "" : rest);
  const number = given ? amountFrom(given, t("Check.targetNumber"), true) : null;

  const values = { attribute: t(`Attribute.${attribute}`), number: number ?? "" };
  const plain = t(number === null ? "Inline.check" : "Inline.checkAgainst", values);
  const label = specialty ? t("Inline.withSpecialty", { check: plain, specialty }) : plain;
  return {
    icon: "dice",
    label,
    run: ({ shiftKey }) =>
      forEachActing(async (actor, several) =>
        promptCheck(actor, attribute, {
          fast: shiftKey || several,
          targetNumber: number === null ? null : await totalOf(actor, number, label),
          specialty: specialty ? specialtyOf(actor, specialty) : undefined,
        }),
      ),
  };
}

/** `2` and `-2` are a loss, and `+2` is a gain. */
function sanity(words: string): InlineCommand {
  const amount = amountFrom(words, t("Field.sanity.value"), true);
  const gains = words.startsWith("+") && amount !== 0;
  const label = t(gains ? "Inline.regain" : "Inline.sanity", { amount: amountText(amount) });
  return rolledCommand("brain", label, amount, (actor, total) =>
    (gains ? regainSanity : loseSanity)(actor, Math.abs(total)),
  );
}

function horror(words: string): InlineCommand {
  const amount = amountFrom(words, t("Field.sanityCost"), false);
  return rolledCommand("eye", t("Inline.horror", { amount: amountText(amount) }), amount, faceHorror);
}

function adrenaline(words: string): InlineCommand {
  const amount = amountFrom(words, t("Field.adrenaline.value"), true);
  const key = parseAmount(amount)?.sign === -1 ? "Inline.loseAdrenaline" : "Inline.gainAdrenaline";
  return rolledCommand("bolt", t(key, { amount: amountText(amount) }), amount, changeAdrenaline);
}

function setting(words: string): InlineCommand | null {
  const key = readKey(words, shownSettings());
  if (!key) return null;
  return { icon: "gear", label: t(`Settings.${key}.name`), gmOnly: true, run: () => openSetting(key) };
}

const READERS: Record<string, (words: string) => InlineCommand | null> = {
  check,
  sanity,
  horror,
  adrenaline,
  damage: harm,
  heal: healing,
  condition,
  cure: curing,
  setting,
};

/** What `[[/name words]]` means, or null if it is nonsense. A number or a name that cannot be used is refused. */
export function readCommand(name: string, words: string): InlineCommand | null {
  return READERS[name.toLowerCase()]?.(words.normalize("NFKC").replace(/\s+/g, " ").trim()) ?? null;
}
