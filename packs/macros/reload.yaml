_id: reload0000000000
_key: "!macros!reload0000000000"
name: Reload
type: script
img: systems/terminals/assets/icons/reload-gun-barrel.svg
command: |
  // Reloads the emptiest firearm of the selected token, or of your own character.
  const shooter = canvas.tokens?.controlled[0]?.actor ?? game.user.character;
  if (!shooter) return ui.notifications.warn("Select a token first.");
  const fullness = ({ system }) => system.loaded.value / system.loaded.max;
  const [weapon] = shooter.items
    .filter((item) => item.type === "firearm" && fullness(item) < 1)
    .sort((a, b) => fullness(a) - fullness(b));
  if (!weapon) return ui.notifications.info(`${foundry.utils.escapeHTML(shooter.name)} has nothing to reload.`);
  await game.terminals.reload(weapon).catch((error) => ui.notifications.warn(foundry.utils.escapeHTML(error.message)));
