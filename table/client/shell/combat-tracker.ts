import { asText, type Data } from "../../common/objects.ts";
import { debounce } from "../../data/utils.ts";
import type { RenderOptions } from "../apps/application.ts";
import { HandlebarsApplicationMixin } from "../apps/handlebars-application.ts";
import { canvas } from "../canvas/state.ts";
import { CONFIG } from "../config.ts";
import { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { TokenDocument } from "../documents/token.ts";
import { game, world } from "../game.ts";
import { Hooks, onAnyChange } from "../hooks.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

const COMMANDS = ["startCombat", "endCombat", "nextTurn", "previousTurn", "rollAll", "rollNPC"] as const;
const template = (part: string) => ({ template: `templates/sidebar/tabs/combat/${part}.hbs` });

const ROW_COMMANDS: Record<string, ((combatant: Combatant) => unknown) | undefined> = {
  rollInitiative: (combatant) => combatant.combat?.rollInitiative([asText(combatant.id)]),
  toggleHidden: (combatant) => combatant.update({ hidden: !combatant.hidden }),
  // It marks the actor as well, while the token's own skull leaves the combatant's mark alone (draw-steel 453; dsa5 727).
  async toggleDefeated(combatant) {
    const active = !combatant.defeated;
    await combatant.update({ defeated: active });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active, overlay: true });
  },
  removeCombatant: (combatant) => combatant.delete(),
  activateCombatant: (combatant) => combatant.token?.object?.control(),
};

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "combat";
  static override PARTS = {
    header: template("header"),
    tracker: { ...template("tracker"), scrollable: [""] },
    footer: template("footer"),
  };

  get viewed(): Combat | null {
    return world.combats.viewed;
  }
  set viewed(combat: Combat | null) {
    world.combats.chosen = combat;
  }

  override async _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    await (partId === "tracker"
      ? this._prepareTrackerContext(context, options)
      : this._prepareCombatContext(context, options));
    return context;
  }

  async _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    const encounters = world.combats.combats.map((one, index) => ({
      id: one.id,
      number: index + 1,
      viewed: one === combat,
    }));
    Object.assign(context, {
      combat,
      encounters: encounters.length > 1 && encounters,
      user: game.user,
      hasCombat: !!combat,
      control: combat?.combatant?.isOwner,
    });
  }

  async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const rows = combat.turns.flatMap((one, index) =>
      one.visible ? [this._prepareTurnContext(combat, one, index)] : [],
    );
    context.turns = await Promise.all(rows);
  }

  async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, img, initiative, hidden, isDefeated, isOwner } = combatant;
    const active = combat.started && index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    return { id, name, img, initiative, hidden, isDefeated, isOwner, active, css };
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    game.hasTracker = true;
    // Adding a hundred combatants, or wounding them, fires a hook for each.
    const renderSoon = debounce(() => void this.render(), 10);
    onAnyChange(["Combat", "Scene"], () => this.render());
    onAnyChange(["Combatant", "ActiveEffect"], renderSoon);
    Hooks.on("updateActor", () => this.viewed && renderSoon());
    Hooks.on("canvasReady", () => this.render());
  }

  override _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    const { action = "" } = target.dataset;
    const combatant = this.viewed?.combatants.get(target.closest<HTMLElement>(".combatant")?.dataset.combatantId);
    const command = COMMANDS.find((name) => name === action);
    if (command) void this.viewed?.[command]();
    else if (combatant) ROW_COMMANDS[action]?.(combatant);
    else if (action === "createCombat") void Combat.create({ active: true });
    else if (action === "viewCombat") {
      this.viewed = world.combats.get(target.dataset.combatId) ?? null;
      void this.render();
    } else if (action === "addTokens") {
      const { controlled = [], placeables = [] } = canvas.tokens ?? {};
      // One token is nearly always selected, and a fight of one is never meant.
      const tokens = controlled.length > 1 ? controlled : placeables.filter(({ document }) => !document.hidden);
      void TokenDocument.createCombatants(tokens.map(({ document }) => document));
    }
  }
}
