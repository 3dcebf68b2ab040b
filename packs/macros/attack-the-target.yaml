_id: attackTheTarget0
_key: "!macros!attackTheTarget0"
name: Attack the target
type: script
img: systems/terminals/assets/icons/crosshair.svg
command: |
  // Attacks the targeted token with the selected token's first loaded firearm, or else its first melee weapon.
  const attacker = canvas.tokens?.controlled[0]?.document;
  const [target] = game.user.targets;
  if (!attacker?.actor || !target) return ui.notifications.warn("Select your token and target another first.");
  const { items } = attacker.actor;
  const weapon =
    items.find((item) => item.type === "firearm" && item.system.loaded.value > 0) ??
    items.find((item) => item.type === "melee");
  if (!weapon) return ui.notifications.warn(`${foundry.utils.escapeHTML(attacker.name)} has no loaded firearm and no melee weapon.`);
  await game.terminals
    .attack({ attacker, weapon, target: target.document, part: "torso" })
    .catch((error) => ui.notifications.warn(foundry.utils.escapeHTML(error.message)));
