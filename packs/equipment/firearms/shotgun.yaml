_id: shotgun000000000
_key: "!items!shotgun000000000"
name: Shotgun
type: firearm
img: systems/terminals/assets/icons/shotgun.svg
folder: folderFirearms00
system:
  key: shotgun
  size: heavy
  damage: 2d8
  mode: single
  range: { min: 10, max: 30 }
  ammunition: shotgun-shells
  description: >-
    <p>The breach teams call it the master key. Inside its minimum range the damage doubles, and in a corridor
    everything ends up inside its minimum range.</p> <p><strong>House ruling.</strong> Its size.</p>
