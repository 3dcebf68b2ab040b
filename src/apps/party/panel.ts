import type { CreatureActor } from "../../data/guards.ts";
import { creatureAt } from "../../data/lookup.ts";
import { Refusal } from "../../i18n.ts";
import { ATTRIBUTES } from "../../rules/basics.ts";
import { TARGET_PRESETS } from "../../rules/dice/check.ts";
import { attempt } from "../attempt.ts";
import { templatePath, WindowBase, type RenderContext } from "../base.ts";
import { openForecast } from "../forecast/open.ts";
import { single } from "../windows.ts";
import { quickNpc } from "./quick-npc.ts";
import { horrorsOnScene, memberRow, partyMembers } from "./roster.ts";
import { TOOLS } from "./tools.ts";

const REDRAW_MS = 50;

const actorOf = (element: HTMLElement) => creatureAt(element.closest<HTMLElement>("[data-actor]")?.dataset.actor ?? "");

class PartyPanel extends WindowBase {
  static override DEFAULT_OPTIONS = {
    id: "terminals-party",
    classes: ["terminals", "party-panel"],
    window: { title: "TERMINALS.Party.title", icon: "fa-solid fa-users", resizable: true },
    position: { width: 900, left: 110 },
    actions: {
      tick(this: PartyPanel, _event: Event, box: HTMLInputElement) {
        const actor = actorOf(box);
        for (const { uuid } of actor ? [actor] : partyMembers()) this.#ticks.set(uuid, box.checked);
        return this.render({ parts: ["roster"] });
      },
      sheet: (_event: Event, button: HTMLElement) => actorOf(button)?.sheet?.render(true),
      fear(event: Event, button: HTMLElement) {
        const actor = actorOf(button);
        return attempt(() => actor?.update({ system: { fear: { present: !actor.system.fear.present } } }), event);
      },
      tool(this: PartyPanel, event: Event, button: HTMLElement) {
        return attempt(() => {
          const actors = this.#ticked(partyMembers());
          if (actors.length === 0) throw new Refusal("nobodyChosen");
          return TOOLS[button.dataset.tool ?? ""]?.(actors, this.element, button);
        }, event);
      },
      forecast: (event: Event) => attempt(openForecast, event),
      newNpc: () => quickNpc().render({ force: true }),
    },
  };

  /** Only the roster is drawn again as things change, so that what the GM is typing in the tools survives. */
  static override PARTS = {
    roster: { template: templatePath("party/roster"), scrollable: [""] },
    tools: { template: templatePath("party/tools") },
  };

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
      horrors: horrorsOnScene(),
      attributes: ATTRIBUTES,
      presets: TARGET_PRESETS,
    };
  }
}

export const partyPanel = single(() => new PartyPanel());

const redraw = foundry.utils.debounce(() => {
  if (partyPanel().rendered) void partyPanel().render({ parts: ["roster"] });
}, REDRAW_MS);
for (const change of ["create", "update", "delete"] as const) {
  for (const name of ["Actor", "Item", "ActiveEffect"] as const) Hooks.on(`${change}${name}`, () => redraw());
}
for (const hook of ["createToken", "deleteToken", "updateScene", "canvasReady"] as const)
  Hooks.on(hook, () => redraw());
