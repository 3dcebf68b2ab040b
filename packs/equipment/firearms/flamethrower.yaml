_id: flamethrower0000
_key: "!items!flamethrower0000"
name: Flamethrower
type: firearm
img: systems/terminals/assets/icons/flamethrower.svg
folder: folderFirearms00
system:
  key: flamethrower
  size: heavy
  damage: 1d8
  damageKind: fire
  mode: spray
  range: { min: 5, max: 15 }
  ammunition: gasoline-tank
  description: >-
    <p>Listed in the inventory under sanitation. It sprays a cone and keeps spraying, over everyone who stands in
    it.</p> <p><strong>House ruling.</strong> The draft gives only its name, its fuel and the word spray. The
    damage, range, size and cone are ours.</p>
