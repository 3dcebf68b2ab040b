_id: fireAxe000000000
_key: "!items!fireAxe000000000"
name: Fire axe
type: melee
img: systems/terminals/assets/icons/fire-axe.svg
folder: folderMeleeWeapo
system:
  key: fire-axe
  size: heavy
  damage: 7-11
  description: >-
    <p>One hangs on every level, in case of fire. The glass in front of it has been replaced many times, and there
    has never been a fire.</p>
