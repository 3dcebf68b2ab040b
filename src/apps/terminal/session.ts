// Carries out what an operator types or clicks, and puts the reply on their screen.
import { breakIn, runCommand } from "../../actions/terminal/operate.ts";
import { mustBeNear } from "../../actions/terminal/wiring.ts";
import { factsOf } from "../../data/cards.ts";
import type { CreatureActor } from "../../data/guards.ts";
import { ownToken } from "../../data/lookup.ts";
import { isCard, type Request } from "../../data/messages.ts";
import type { TerminalPage } from "../../data/terminal.ts";
import { operatorOf, saveVisit, visitOf } from "../../data/visits.ts";
import { Refusal, t } from "../../i18n.ts";
import { oneAtATime } from "../../one-at-a-time.ts";
import { recordOf } from "../../rules/basics.ts";
import { NO_CHOICES } from "../../rules/dice/check.ts";
import { BREAK_IN, breakInRoll } from "../../rules/terminal/clearance.ts";
import { VERBS, type Intent, type Vocabulary } from "../../rules/terminal/shell.ts";
import { cleared, note, respond, withExchange, type Reply, type Response } from "../../rules/terminal/visit.ts";
import { settled } from "../../writer/settled.ts";
import { previewCheck } from "../dialogs/check-preview.ts";
import { RollDialog } from "../dialogs/roll-dialog.ts";

export const vocabulary = (): Vocabulary => recordOf(VERBS, (verb) => t(`Terminal.verb.${verb}.words`).split(/,\s*/));

/** Each line starts from what the last one left, however fast they are typed. */
export class Session {
  constructor(
    readonly page: TerminalPage,
    readonly actor: CreatureActor,
  ) {}

  get visit() {
    return visitOf(this.actor, this.page);
  }

  get operator() {
    return operatorOf(this.actor, this.page);
  }

  /** A refusal is the machine's own reply. With no reply, nothing is printed. Gives the line's number. */
  #print(typed: string, work: () => Promise<Response | void> | Response): Promise<number> {
    const refused = (error: unknown): Response => {
      if (!(error instanceof Refusal)) throw error;
      return { reply: { type: "refusal", key: error.key, values: error.values } };
    };
    return oneAtATime(this, async () => {
      const response = await (async () => {
        if (this.actor.system.down) throw new Refusal("cannotType");
        mustBeNear(this.page, ownToken(this.actor));
        return work();
      })().catch(refused);
      const changes = response && { ...withExchange(this.visit, typed, response.reply), ...response.learnt };
      if (changes) await saveVisit(this.actor, this.page, changes);
      return this.visit.last;
    });
  }

  /** The line is shown at once, and its reply is filled in when the writer has answered. */
  async #request(typed: string, send: () => Promise<Request>, success: () => Reply): Promise<void> {
    const sent: Request[] = [];
    const number = await this.#print(typed, async () => {
      sent.push(await send());
      return { reply: note(game.users.activeGM ? "working" : "noGM") };
    });
    const card: unknown = sent[0] && (await settled(sent[0]));
    if (!isCard(card)) return;
    const reply: Reply =
      card.system.outcome === "refused" ? { type: "refusal", ...factsOf(card, "refusal") } : success();
    await oneAtATime(this, () => {
      const exchanges = this.visit.exchanges.map((one) => (one.number === number ? { ...one, reply } : one));
      return saveVisit(this.actor, this.page, { exchanges });
    });
  }

  #breakInReply = (): Reply => {
    const outcome = this.operator.attempt?.outcome;
    if (outcome === "in") return note("brokeIn");
    const failure = this.page.system.mayPush ? "breakInFailed" : "noMoreTries";
    return { type: "refusal", key: outcome === "caught" ? "breakInCaught" : failure };
  };

  #promptBreakIn(typed: string): Promise<void> {
    const { page, actor } = this;
    const { targetNumber } = breakInRoll(page.system, this.operator, NO_CHOICES);
    return RollDialog.show({
      actor,
      title: t("Terminal.breakingIn", { terminal: page.name }),
      button: t("Check.roll"),
      specialty: BREAK_IN.specialty,
      preview: (choices) => ({
        ...previewCheck(actor, BREAK_IN, choices, [targetNumber]),
        lines: [t("Terminal.breakInHint")],
      }),
      roll: (choices) => this.#request(typed, () => breakIn(page, actor, choices), this.#breakInReply).then(() => true),
    });
  }

  async perform(typed: string, intent: Intent & { verb: Exclude<Intent["verb"], "logout"> }): Promise<unknown> {
    const { page, actor } = this;
    switch (intent.verb) {
      case "run": {
        const { id } = intent;
        return this.#request(
          typed,
          () => runCommand(page, actor, id),
          () => ({ type: "ran", id }),
        );
      }
      case "hack":
        return this.#print(typed, () => this.#promptBreakIn(typed));
      case "push":
        return this.#request(typed, () => breakIn(page, actor, null), this.#breakInReply);
      case "clear":
        return oneAtATime(this, () => saveVisit(actor, page, cleared(this.visit)));
      default:
        return this.#print(typed, () => respond(page.system, this.operator, this.visit, intent));
    }
  }
}
