_id: revolver00000000
_key: "!items!revolver00000000"
name: Revolver
type: firearm
img: systems/terminals/assets/icons/revolver.svg
folder: folderFirearms00
system:
  key: revolver
  size: light
  damage: "7"
  mode: single
  range: { min: 5, max: 25 }
  ammunition: revolver-bullets
  pistol: true
  description: >-
    <p>Older than the facility and better maintained. Nothing else that fits in a coat hits as hard, and it is
    reloaded one cartridge at a time, usually in the dark.</p> <p><strong>House ruling.</strong> Its size, and that
    it counts as a pistol and so takes no penalty die at close range.</p>
