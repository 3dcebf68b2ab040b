_id: knife00000000000
_key: "!items!knife00000000000"
name: Knife
type: melee
img: systems/terminals/assets/icons/bowie-knife.svg
folder: folderMeleeWeapo
system:
  key: knife
  size: light
  damage: 2-5
  description: >-
    <p>Opens ration packs, cable ties and, at need, other things. If you are using it to fight, an earlier plan has
    failed.</p>
