_id: smellingSalts000
_key: "!items!smellingSalts000"
name: Smelling salts
type: gear
img: systems/terminals/assets/icons/bottle-vapors.svg
folder: folderFieldSuppl
system:
  key: smelling-salts
  size: light
  consumed: true
  powers:
    - trigger: use
      target: other
      outcomes: [{ type: cure, key: stunned }]
  description: >-
    <p>Brings a stunned friend back to where they are. They may not thank you.</p> <p><strong>Our
    invention.</strong> It is not in the draft.</p>
