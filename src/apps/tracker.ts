import { resistancesOf, threatsTo } from "../actions/attack/threats.ts";
import { hasActed } from "../actions/turns/turn.ts";
import { briefly, conditionName, summaryOf } from "../data/conditions.ts";
import { isCreature, isItem, type CreatureActor } from "../data/guards.ts";
import { documentAt } from "../data/lookup.ts";
import type { Card } from "../data/messages.ts";
import { knowledgeOf, mayObserve } from "../data/naming.ts";
import { seenBody } from "../data/seen-body.ts";
import { subjectOf } from "../data/subject.ts";
import { t } from "../i18n.ts";
import { turnsToLive } from "../rules/creature/fading.ts";
import { attempt } from "./attempt.ts";
import { miniFigure } from "./body/figure.ts";
import { watchConditions } from "./conditions/watch.ts";
import { wayOutButtons } from "./conditions/ways-out.ts";

/** The members of Foundry's tracker that we use. */
interface Tracker {
  readonly element: HTMLElement;
  readonly viewed: Combat.Implementation | null | undefined;
  _prepareTurnContext(
    combat: Combat.Implementation,
    combatant: Combatant.Implementation,
    index: number,
  ): Promise<object>;
  _onRender(context: object, options: object): Promise<void>;
}

function creatureOf(combatant: Combatant.Implementation | undefined): CreatureActor | null {
  const actor: unknown = combatant?.actor;
  return isCreature(actor) ? actor : null;
}

function tag(name: string, text: string, kind = "span"): HTMLElement {
  return Object.assign(document.createElement(kind), { className: `state ${name}`, textContent: text });
}

function tagButton(name: string, text: string, id: string, run: (event: MouseEvent) => unknown): HTMLElement {
  // With an id it gets the focus back after a redraw.
  const button = Object.assign(tag(name, text, "button"), { type: "button", id: `terminals-${name}-${id}` });
  // A click or a double click on the row would select the token or open its sheet.
  for (const type of ["click", "dblclick"]) button.addEventListener(type, (event) => event.stopPropagation());
  button.addEventListener("click", (event) => void attempt(() => run(event), event));
  return button;
}

function unawareToggle(actor: CreatureActor): HTMLElement {
  const toggle = () => actor.update({ system: { unaware: !actor.system.unaware } });
  const button = tagButton("unaware", t("Tracker.unaware"), actor.uuid, toggle);
  button.setAttribute("aria-pressed", String(actor.system.unaware));
  return button;
}

function conditionTags(combatant: Combatant.Implementation, actor: CreatureActor): HTMLElement[] {
  // A GM owns every row, and is offered help for a neighbour only on the one that is acting.
  const mayHelp = !game.user.isGM || combatant.parent?.combatant === combatant;
  const ways = wayOutButtons(actor, combatant.token ?? null).filter(({ own }) => own || mayHelp);
  return [
    ...summaryOf(actor.system).map((one) => tag("condition", briefly(conditionName(one), one.turns))),
    ...ways.map(({ id, label, take }) =>
      tagButton("way-out", label, `${combatant.id}-${id.replace(" ", "-")}`, ({ shiftKey }) => take(shiftKey)),
    ),
  ];
}

function statesOf(combatant: Combatant.Implementation, actor: CreatureActor): HTMLElement[] {
  const { stream, unaware, dying } = actor.system;
  const weapon = stream && documentAt(stream.weapon);
  const rounds = mayObserve(actor.uuid) && isItem(weapon, "firearm") ? weapon.system.loaded.value : null;
  const isKnown = ({ card }: { card: Card }) => actor.isOwner || card.isContentVisible;
  return [
    game.user.isGM ? unawareToggle(actor) : unaware && mayObserve(actor.uuid) && tag("unaware", t("Tracker.unaware")),
    dying && tag("dodge", briefly(t("Status.dying"), turnsToLive(actor.system))),
    hasActed(combatant) && tag("acted", t("Tracker.acted")),
    stream && tag("stream", rounds === null ? t("Tracker.stream") : t("Tracker.streamLeft", { rounds })),
    threatsTo(actor).some(isKnown) && tag("dodge", t("Tracker.dodge")),
    resistancesOf(actor).some(isKnown) && tag("dodge", t("Tracker.resist")),
    ...conditionTags(combatant, actor),
  ].filter((state) => state instanceof HTMLElement);
}

function decorate(row: HTMLElement, combatant: Combatant.Implementation, actor: CreatureActor): void {
  for (const old of row.querySelectorAll(".terminals")) old.remove();
  const known = knowledgeOf(subjectOf(actor, combatant.token));
  if (known.faceless) return row.querySelector(".token-effects")?.replaceChildren();
  const part = (name: string) => Object.assign(document.createElement("div"), { className: `terminals ${name}` });
  const [states, figure] = [part("turn-states"), part("turn-figure")];
  states.append(...statesOf(combatant, actor));
  if (known.wounds) figure.innerHTML = miniFigure(seenBody(actor, known));
  const name = row.querySelector(".token-name");
  if (!name) throw new Error("A row has no .token-name.");
  name.append(states);
  name.after(figure);
}

export function registerTracker(): void {
  // Extending Foundry's own type overflows the checker, so it is cast to the members above, and back.
  const Base = CONFIG.ui.combat as unknown as new () => Tracker;
  let broken = false;

  class TerminalsTracker extends Base {
    override async _prepareTurnContext(...[combat, combatant, index]: Parameters<Tracker["_prepareTurnContext"]>) {
      const turn = await super._prepareTurnContext(combat, combatant, index);
      const actor = creatureOf(combatant);
      if (!actor) return turn;
      const { name, picture, faceless } = knowledgeOf({
        ...subjectOf(actor, combatant.token),
        name: combatant.name ?? "",
      });
      return Object.assign(turn, { name }, picture && { img: picture }, faceless && { resource: null });
    }

    override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      try {
        for (const row of broken ? [] : this.element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
          const combatant = this.viewed?.combatants.get(row.dataset.combatantId ?? "");
          const actor = creatureOf(combatant);
          if (combatant && actor) decorate(row, combatant, actor);
        }
      } catch (error) {
        broken = true;
        console.error("Terminals cannot add to the combat tracker, and leaves Foundry's as it is.", error);
      }
    }
  }
  Object.assign(CONFIG.ui, { combat: TerminalsTracker });

  const refresh = foundry.utils.debounce(() => void (ui.combat?.viewed && ui.combat.render()), 20);
  for (const hook of [
    "updateActor",
    "updateItem",
    "deleteItem",
    "updateUser",
    "terminals.threatsChanged",
    "terminals.knowledgeChanged",
  ] as const) {
    Hooks.on(hook, refresh);
  }
  watchConditions(refresh);
  Hooks.on("updateToken", (_token, changed) => {
    if ("displayName" in changed || "hidden" in changed) refresh();
  });
}
