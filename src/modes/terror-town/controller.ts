import { isRepeatedClick } from "../../apps/attempt.ts";
import { confirmLoss } from "../../apps/dialogs/confirm.ts";
import { t } from "../../i18n.ts";
import type { Survivor } from "./model.ts";
import { advise } from "./rules/advisor.ts";
import { armsOf, type Attack, type Game, type Move, shotsAllowed } from "./rules/game.ts";
import { hardestAttack } from "./rules/hardest.ts";
import { IllegalMove } from "./rules/play.ts";
import { fastForward, gameOf, makeMove, startRun } from "./run.ts";
import { sheetView } from "./view/sheet.ts";

interface Host {
  readonly id: string;
  readonly document: Survivor;
  readonly element: HTMLElement;
  readonly isEditable: boolean;
  render(): Promise<unknown>;
}

/** Quick clicks may repeat these, which cost no Life and no shot. Each waits its turn, and counts if it still applies. */
const REPEATABLE: Record<string, (game: Game) => boolean> = {
  explore: ({ fight }) => !fight,
  flee: ({ fight }) => fight?.cornered === false,
  choose: ({ fight }) => fight !== null,
};

/** Turns clicks and keys into moves, and holds what is not worth storing: the chosen attack, and whether to advise. */
export class Controller {
  readonly #sheet: Host;
  #chosen?: { revision: number; attack: Attack };
  #shownRevision = -1;
  #advising = false;
  #underWay?: Promise<void>;
  #lastCommand?: string;

  constructor(sheet: Host) {
    this.#sheet = sheet;
  }

  view(): Record<string, unknown> {
    const { id, document: actor, isEditable } = this.#sheet;
    const game = gameOf(actor);
    const moved = actor.system.revision !== this.#shownRevision;
    this.#shownRevision = actor.system.revision;
    const view = sheetView(actor, game, game && this.#attack(game), this.#advising);
    return { ...view, uid: id, locked: !isEditable, revision: actor.system.revision, moved };
  }

  async command(data: DOMStringMap, event: Event): Promise<void> {
    const stillApplies = data.command === this.#lastCommand ? REPEATABLE[data.command ?? ""] : undefined;
    if (!this.#sheet.isEditable || ((this.#underWay || isRepeatedClick(event)) && !stillApplies)) return;
    this.#lastCommand = data.command;
    const earlier = this.#underWay;
    const move = (this.#underWay = (async () => {
      await earlier;
      const game = gameOf(this.#sheet.document);
      if (!stillApplies || (game && !game.ending && stillApplies(game))) await this.#run(data);
    })());
    try {
      await move;
    } catch (error) {
      if (!(error instanceof IllegalMove)) throw error;
      ui.notifications.warn(t(`Town.Illegal.${error.reason}`, { limit: error.limit }));
    } finally {
      if (this.#underWay === move) this.#underWay = undefined;
    }
  }

  press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || !/^[a-z0-9]$|^Arrow/i.test(event.key)) return;
    const button = this.#sheet.element.querySelector<HTMLElement>(`[aria-keyshortcuts="${event.key}" i]`);
    if (!button) return;
    // Keeps Foundry's own bindings from also panning the map or running a macro.
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) button.click();
  }

  /** The player's choice for this round, or else the advisor's, or else the hardest blow. */
  #attack(game: Game): Attack | null {
    if (!game.fight || game.ending) return null;
    if (this.#chosen?.revision === this.#sheet.document.system.revision) return this.#chosen.attack;
    const advised = this.#advising && advise(game, game.fight).move;
    return advised && advised.type === "attack" ? advised : hardestAttack(game, game.fight);
  }

  #choose(game: Game, weapon: number, shots = Infinity): Promise<unknown> {
    const held = armsOf(game)[weapon];
    if (!held) throw new IllegalMove("noWeapon");
    const attack: Attack = { type: "attack", weapon, shots: Math.max(1, Math.min(shots, shotsAllowed(held))) };
    this.#chosen = { revision: this.#sheet.document.system.revision, attack };
    return this.#sheet.render();
  }

  async #start(game: Game | null): Promise<unknown> {
    const sure = !game || game.ending || (await confirmLoss("Town.abandon", t("Town.abandonQuestion")));
    return sure ? startRun(this.#sheet.document) : this.#sheet.render();
  }

  #run({ command, weapon, shots }: DOMStringMap): Promise<unknown> {
    const actor = this.#sheet.document;
    const game = gameOf(actor);
    if (!game || command === "start") return this.#start(game);
    const move = (chosen: Move) => makeMove(actor, game, chosen);
    switch (command) {
      case "explore":
      case "flee":
        return move({ type: command });
      case "attack":
        return move({ type: "attack", weapon: Number(weapon), shots: Number(shots) });
      case "forward":
        return fastForward(actor, game);
      case "choose":
        return this.#choose(game, Number(weapon), shots === undefined ? undefined : Number(shots));
      case "advise":
        this.#advising = !this.#advising;
        this.#chosen = undefined;
        return this.#sheet.render();
      default:
        throw new Error(`Terror Town has no command "${command}".`);
    }
  }
}
