import { viewerIs, viewerIsInsane } from "../data/naming.ts";
import { decoration } from "../optional.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "terminals.screenEdge": boolean;
  }
}

const edge = Object.assign(document.createElement("div"), { className: "terminals-dread" });

function worstAilment(): string | undefined {
  if (viewerIsInsane()) return "insanity";
  return (["psychosis", "fear"] as const).find((ailment) =>
    viewerIs(({ system }) => system.ailments.includes(ailment)),
  );
}

/** It lies on the map, under every window, and never moves or flashes. */
const refresh = decoration("edge of the screen", () => {
  const [ailment, map] = [worstAilment(), canvas.app?.view];
  if (!ailment || !(map instanceof Element) || !game.settings.get("terminals", "screenEdge")) return edge.remove();
  edge.dataset.ailment = ailment;
  const isAfraid = viewerIs(({ system }) => system.fear.present);
  edge.classList.toggle("afraid", isAfraid);
  if (!edge.isConnected) map.after(edge);
});

/** Stains the edge of a player's map as their Sanity falls, and while their fear is present. */
export function registerDread(): void {
  game.settings.register("terminals", "screenEdge", {
    scope: "client",
    config: true,
    name: "TERMINALS.Settings.screenEdge.name",
    hint: "TERMINALS.Settings.screenEdge.hint",
    type: Boolean,
    default: true,
    onChange: () => refresh(),
  });
  for (const hook of ["canvasReady", "updateActor", "updateUser", "terminals.knowledgeChanged"] as const)
    Hooks.on(hook, () => refresh());
}
