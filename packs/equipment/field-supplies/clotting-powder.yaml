_id: clottingPowder00
_key: "!items!clottingPowder00"
name: Clotting powder
type: gear
img: systems/terminals/assets/icons/powder.svg
folder: folderFieldSuppl
system:
  key: clotting-powder
  size: light
  consumed: true
  powers:
    - trigger: use
      target: other
      outcomes: [{ type: cure, key: bleeding }]
  description: >-
    <p>It stops every bleed at once, and mends nothing. Do not watch it work.</p> <p><strong>Our invention.</strong>
    It is not in the draft.</p>
