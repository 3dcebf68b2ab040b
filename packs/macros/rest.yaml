_id: rest000000000000
_key: "!macros!rest000000000000"
name: Rest
type: script
img: systems/terminals/assets/icons/night-sleep.svg
command: |
  // Rests each selected token.
  const actors = (canvas.tokens?.controlled ?? []).flatMap((selected) => selected.actor ?? []);
  if (!actors.length) return ui.notifications.warn("Select one or more tokens first.");
  for (const each of actors) {
    await game.terminals.rest(each).catch((error) => ui.notifications.warn(foundry.utils.escapeHTML(error.message)));
  }
