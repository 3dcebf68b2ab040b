_id: miniGun000000000
_key: "!items!miniGun000000000"
name: Mini-gun
type: firearm
img: systems/terminals/assets/icons/minigun.svg
folder: folderFirearms00
system:
  key: mini-gun
  size: heavy
  damage: 1d12
  mode: stream
  range: { min: 10, max: 50 }
  ammunition: ammunition-belt
  description: >-
    <p>Unbolted from a checkpoint by someone who had seen what was coming. Starting it is easy. Stopping it takes an
    action, and some presence of mind.</p> <p><strong>House ruling.</strong> Its size.</p>
