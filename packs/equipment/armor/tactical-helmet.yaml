_id: tacticalHelmet00
_key: "!items!tacticalHelmet00"
name: Tactical helmet
type: armor
img: systems/terminals/assets/icons/helmet.svg
folder: folderArmor00000
system:
  key: tactical-helmet
  size: light
  covers: [head]
  reduction: 3
  durability: { max: 3 }
  description: >-
    <p>A light composite shell. The name on the liner has been struck out and rewritten twice.</p>
