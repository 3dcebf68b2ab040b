_id: longTongue000000
_key: "!items!longTongue000000"
name: Long Tongue
type: ability
img: systems/terminals/assets/icons/tongue.svg
folder: folderAbilities0
system:
  key: long-tongue
  grants:
    - Compendium.terminals.equipment.Item.longTongueWeapon
  description: >-
    <p>You have learned to talk around it. Uncoiled, it is
    @UUID[Compendium.terminals.equipment.Item.longTongueWeapon]{a melee weapon}, and a kill with it gives you
    adrenaline. You try not to think about why.</p>
