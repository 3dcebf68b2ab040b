_id: pistol0000000000
_key: "!items!pistol0000000000"
name: Pistol
type: firearm
img: systems/terminals/assets/icons/pistol-gun.svg
folder: folderFirearms00
system:
  key: pistol
  size: light
  damage: "4"
  mode: single
  range: { min: 5, max: 25 }
  ammunition: pistol-magazine
  pistol: true
  description: >-
    <p>Issued with the badge and the parking permit. It barely troubles a vest, so aim at whatever the vest leaves
    out.</p> <p><strong>House ruling.</strong> Its size, and that it counts as a pistol and so takes no penalty die
    at close range.</p>
