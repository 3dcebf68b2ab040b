import { changesTo } from "../../../change-hooks.ts";
import type { CreatureActor } from "../../../data/guards.ts";
import { creatureAt, tokenAt } from "../../../data/lookup.ts";
import { Refusal } from "../../../i18n.ts";
import { ATTRIBUTES, LIMITS } from "../../../rules/basics.ts";
import { TARGET_PRESETS } from "../../../rules/dice/check.ts";
import { templatePath, WindowBase, type RenderContext } from "../../base.ts";
import { openForecast } from "../../forecast/open.ts";
import { answersOf } from "../../window/answers.ts";
import { single } from "../../window/helpers.ts";
import { partyMembers } from "./members.ts";
import { phantomRows } from "./phantoms.ts";
import { quickNpc } from "./quick-npc.ts";
import { horrorsOnScene, memberRow } from "./roster.ts";
import { TOOLS } from "./buttons.ts";

const actorOf = (element: HTMLElement) => creatureAt(element.closest<HTMLElement>("[data-actor]")?.dataset.actor ?? "");

class PartyPanel extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: "terminals-party",
    tag: "form",
    classes: ["party-panel"],
    window: { title: "TERMINALS.Party.title", icon: "fa-solid fa-users", resizable: true },
    position: { width: 900, left: 110 },
    actions: {
      tick(this: PartyPanel, _event: Event, box: HTMLInputElement) {
        const actor = actorOf(box);
        for (const { uuid } of actor ? [actor] : partyMembers()) this.#ticks.set(uuid, box.checked);
        return this.render();
      },
      sheet: (_event: Event, button: HTMLElement) => actorOf(button)?.sheet?.render(true),
      fear(this: PartyPanel, event: Event, button: HTMLElement) {
        const actor = actorOf(button);
        return this.act(() => actor?.update({ system: { fear: { present: !actor.system.fear.present } } }), event);
      },
      tool(this: PartyPanel, event: Event, button: HTMLButtonElement) {
        return this.act(() => {
          const actors = this.#ticked(partyMembers());
          if (actors.length === 0) throw new Refusal("nobodyChosen");
          return TOOLS[button.dataset.tool ?? ""]?.(actors, answersOf(this.form), button);
        }, event);
      },
      dismiss(this: PartyPanel, event: Event, { dataset }: HTMLElement) {
        return this.act(() => tokenAt(dataset.token ?? "")?.delete(), event);
      },
      forecast(this: PartyPanel, event: Event) {
        return this.act(openForecast, event);
      },
      newNpc: () => quickNpc().render({ force: true }),
    },
  };

  static override PARTS = {
    roster: { template: templatePath("party/roster") },
    tools: { template: templatePath("party/tools") },
  };

  override readonly watches = [
    ...changesTo("Actor", "Item", "ActiveEffect"),
    "createToken",
    "deleteToken",
    "updateScene",
    "canvasReady",
  ] as const;

  readonly #ticks = new Map<string, boolean>();

  /** Until the GM says otherwise: the players' living characters, or everyone if no player has one. */
  #ticked(members: CreatureActor[]): CreatureActor[] {
    const played = members.some((actor) => actor.hasPlayerOwner);
    return members.filter(
      (actor) => this.#ticks.get(actor.uuid) ?? ((actor.hasPlayerOwner || !played) && !actor.system.dead),
    );
  }

  override async _prepareContext(): Promise<RenderContext> {
    const members = partyMembers();
    const ticked = this.#ticked(members);
    return {
      members: members.map((actor) => ({ ...memberRow(actor), ticked: ticked.includes(actor) })),
      allTicked: ticked.length === members.length,
      phantoms: phantomRows(),
      horrors: horrorsOnScene(),
      attributes: ATTRIBUTES,
      limit: LIMITS.amount,
      presets: TARGET_PRESETS,
    };
  }
}

export const partyPanel = single(() => new PartyPanel());
