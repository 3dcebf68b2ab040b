_id: spear00000000000
_key: "!items!spear00000000000"
name: Spear
type: melee
img: systems/terminals/assets/icons/barbed-spear.svg
folder: folderMeleeWeapo
system:
  key: spear
  size: heavy
  damage: 6-10
  description: >-
    <p>A length of conduit with an edge ground onto it. It never jams, never runs dry, and makes no noise that
    carries down a corridor.</p>
