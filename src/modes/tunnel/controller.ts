import { undo } from "../../actions/undo.ts";
import { confirmDeletion, confirmLoss } from "../../apps/dialogs/confirm.ts";
import type { Entry } from "../../apps/window/answers.ts";
import { openSheet } from "../../apps/window/helpers.ts";
import { creatureAt } from "../../data/lookup.ts";
import { Refusal, t } from "../../i18n.ts";
import { settled } from "../../writer/settled.ts";
import { giveOrder, hideObjects, setNumbers, unpackFolder } from "./directing.ts";
import { edit } from "./editing.ts";
import { Forecaster } from "./forecaster.ts";
import type { Tunnel } from "./model.ts";
import { pendingChoice } from "./pending.ts";
import { MOVES, requestMove } from "./requests.ts";
import { withAnotherStep, withEvent, withStandard } from "./rules/numbers.ts";
import { sheetView } from "./view/sheet.ts";

interface Host {
  readonly id: string;
  readonly document: Tunnel;
  readonly isEditable: boolean;
  render(): Promise<unknown>;
  change(run: () => unknown, event?: Event): Promise<unknown>;
}

/** Turns clicks and typing into requests, and holds what is not worth storing. */
export class Controller {
  readonly #sheet: Host;
  /** The divers who are to swim alone. */
  readonly #apart = new Set<string>();
  /** Whom each diver has picked to tow, where there are too many for a button each. */
  readonly #towing = new Map<string, string>();
  readonly #forecaster = new Forecaster(() => void this.#sheet.render());
  #page = 0;
  #editing?: boolean;

  constructor(sheet: Host) {
    this.#sheet = sheet;
  }

  view(): Record<string, unknown> {
    const { id, document: tunnel, isEditable } = this.#sheet;
    const gm = game.user.isGM && isEditable;
    const editing = gm && (this.#editing ?? tunnel.system.dive.phase === "setup");
    const viewer = {
      gm,
      editing,
      apart: this.#apart,
      towing: this.#towing,
      page: this.#page,
      forecaster: this.#forecaster,
    };
    return { ...sheetView(tunnel, viewer), uid: id };
  }

  closed(): void {
    this.#forecaster.stop();
  }

  addDiver(target: string): Promise<unknown> {
    return this.#sheet.change(() => giveOrder(this.#sheet.document, { order: "add", target }));
  }

  hide(item: Item.Implementation): Promise<unknown> {
    return this.#sheet.change(() => hideObjects(this.#sheet.document, [item]));
  }

  unpack(folder: Folder.Implementation): Promise<unknown> {
    return this.#sheet.change(() => unpackFolder(this.#sheet.document, folder));
  }

  command(button: HTMLElement, event: Event): Promise<unknown> {
    // Read now: what was pressed was meant for the round that was on the screen.
    const { turn } = button.closest<HTMLElement>("[data-turn]")?.dataset ?? {};
    return this.#sheet.change(() => this.#run(button.dataset, turn ?? ""), event);
  }

  save({ control, value, checked }: Entry): unknown {
    const tunnel = this.#sheet.document;
    const { field, object, step, tower } = control.dataset;
    if (tower) return this.#towing.set(tower, value);
    if (object) return giveOrder(tunnel, { order: "place", target: object, detail: value });
    if (step) return setNumbers(tunnel, (position) => withEvent(position, Number(step), value));
    if (field === "approach") return tunnel.update({ system: { approach: checked } });
    return edit(tunnel, control.dataset, control.type === "checkbox" ? `${Number(checked)}` : value.trim());
  }

  async #run({ command, diver = "", target = "", act = "" }: DOMStringMap, turn: string): Promise<unknown> {
    const tunnel = this.#sheet.document;
    const move = MOVES.find((name) => name === command);
    // A choice that still waits is unsent, since the round could be played before a request to withdraw it.
    const pending = move === "withdraw" && pendingChoice(tunnel, diver);
    if (pending && pending.isAuthor) return pending.delete();
    if (move) {
      const actor = creatureAt(diver);
      if (!actor) throw new Refusal("actorGone");
      const payload = { tunnel: tunnel.uuid, turn, move, target, together: !this.#apart.has(diver) };
      return settled(await requestMove(payload, { actor }));
    }
    switch (command) {
      case "together":
        if (!this.#apart.delete(diver)) this.#apart.add(diver);
        return this.#sheet.render();
      case "page":
        this.#page = Number(target);
        return this.#sheet.render();
      case "editing":
        this.#editing = !(this.#editing ?? tunnel.system.dive.phase === "setup");
        return this.#sheet.render();
      case "reset":
        if (!(await confirmLoss("Tunnel.reset", t("Tunnel.resetQuestion")))) return null;
        this.#editing = undefined;
        return giveOrder(tunnel, { order: command });
      case "begin":
        this.#editing = undefined;
        return giveOrder(tunnel, { order: command });
      case "advance":
        return giveOrder(tunnel, { order: command, turn });
      case "remove":
        return giveOrder(tunnel, { order: command, target: diver });
      case "add":
        return giveOrder(tunnel, { order: command, target });
      case "rest":
      case "restApart":
        return giveOrder(tunnel, { order: "rest", turn, target, detail: act, value: Number(command === "rest") });
      case "standard":
        return setNumbers(tunnel, (position) => withStandard(position, target));
      case "addStep":
        return setNumbers(tunnel, withAnotherStep);
      case "removeStep":
        return setNumbers(tunnel, (position) => withEvent(position, Number(target), null));
      case "undo": {
        const card = tunnel.system.cardOf("card");
        if (!card) throw new Refusal("cardClosed");
        return settled(await undo(card));
      }
      case "open":
        return openSheet(tunnel.items.get(target));
      case "delete": {
        const object = tunnel.items.get(target);
        return object && (await confirmDeletion(object.name)) && tunnel.items.get(target)?.delete();
      }
      default:
        throw new Error(`The tunnel has no command "${command}".`);
    }
  }
}
