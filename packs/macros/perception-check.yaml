_id: perceptionCheck0
_key: "!macros!perceptionCheck0"
name: Perception check
type: script
img: systems/terminals/assets/icons/magnifying-glass.svg
command: |
  // Rolls for the selected token, or your own character. Copy this and change the attribute or the number.
  const roller = canvas.tokens?.controlled[0]?.actor ?? game.user.character;
  if (!roller) return ui.notifications.warn("Select a token first.");
  await game.terminals.check(roller, { attribute: "perception", targetNumber: 5 }).catch((error) => ui.notifications.warn(foundry.utils.escapeHTML(error.message)));
