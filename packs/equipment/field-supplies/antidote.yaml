_id: antidote00000000
_key: "!items!antidote00000000"
name: Antidote
type: gear
img: systems/terminals/assets/icons/vial.svg
folder: folderFieldSuppl
system:
  key: antidote
  size: light
  consumed: true
  powers:
    - trigger: use
      target: other
      outcomes: [{ type: cure, key: poisoned }]
  description: >-
    <p>The label does not say what it is an antidote to. It has worked on everything so far, which worries the
    chemists.</p> <p><strong>Our invention.</strong> It is not in the draft.</p>
