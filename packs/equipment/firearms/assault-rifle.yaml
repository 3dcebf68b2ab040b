_id: assaultRifle0000
_key: "!items!assaultRifle0000"
name: Assault rifle
type: firearm
img: systems/terminals/assets/icons/steyr-aug.svg
folder: folderFirearms00
system:
  key: assault-rifle
  size: heavy
  damage: 1d6
  mode: selective
  range: { min: 10, max: 40 }
  ammunition: ar-magazine
  description: >-
    <p>The response teams' answer to most questions. Fire single shots to make the magazine last, or open a stream
    and keep your action for something else.</p> <p><strong>House ruling.</strong> Its size.</p>
