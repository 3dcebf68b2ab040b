_id: cranialDamage000
_key: "!macros!cranialDamage000"
name: Cranial damage
type: script
img: systems/terminals/assets/icons/brain.svg
command: |
  // Deals 1 damage to the head of each selected token, past any armor.
  const actors = (canvas.tokens?.controlled ?? []).flatMap((selected) => selected.actor ?? []);
  if (!actors.length) return ui.notifications.warn("Select one or more tokens first.");
  for (const each of actors) {
    await game.terminals
      .damage(each, { part: "head", amount: 1, ignoreArmor: true })
      .catch((error) => ui.notifications.warn(foundry.utils.escapeHTML(error.message)));
  }
