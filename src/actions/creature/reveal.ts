import { changesTo } from "../../change-hooks.ts";
import { revealedCreatures } from "../../data/disguise.ts";
import { viewerIsInsane } from "../../data/naming.ts";
import { oneAtATime } from "../../one-at-a-time.ts";

/** Shows players who these actors are, or hides that again. Each change waits for the last, so that none is lost. */
export function setRevealed(uuids: string[], revealed: boolean): Promise<unknown> {
  return oneAtATime(game.settings, () => {
    const others = revealedCreatures().filter((uuid) => !uuids.includes(uuid));
    return game.settings.set("terminals", "revealed", revealed ? [...others, ...uuids] : others);
  });
}

/** After any of these, the viewer may have lost their mind or got it back. */
const MIND_CHANGES = ["updateActor", "deleteActor", "updateUser", ...changesTo("ActiveEffect")] as const;

/** Fires `terminals.knowledgeChanged` whenever this viewer may know more of some creature, or less. */
export function watchKnowledge(): void {
  const announce = () => void Hooks.callAll("terminals.knowledgeChanged");
  game.settings.register("terminals", "revealed", {
    scope: "world",
    config: false,
    type: Array,
    default: [],
    onChange: announce,
  });
  let insane = false;
  for (const hook of ["ready", "terminals.knowledgeChanged"] as const)
    Hooks.on(hook, () => void (insane = viewerIsInsane()));
  const checkMind = () => {
    if (insane !== viewerIsInsane()) announce();
  };
  for (const hook of MIND_CHANGES) Hooks.on(hook, checkMind);
  Hooks.on("updateActor", (_actor, changed) => {
    if (foundry.utils.hasProperty(changed, "system.disguise")) announce();
  });
}
