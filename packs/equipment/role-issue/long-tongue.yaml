_id: longTongueWeapon
_key: "!items!longTongueWeapon"
name: Long Tongue
type: melee
img: systems/terminals/assets/icons/lizard-tongue.svg
folder: folderIssuedWith
system:
  key: long-tongue
  size: none
  damage: 3-7
  powers:
    - trigger: kill
      outcomes: [{ type: adrenaline, amount: 1 }]
  description: >-
    <p>The weapon that comes with the ability of the same name. It cannot be dropped or confiscated, though both
    have been tried. A kill with it gives adrenaline.</p>
