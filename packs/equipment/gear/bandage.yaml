_id: bandage000000000
_key: "!items!bandage000000000"
name: Bandage
type: gear
img: systems/terminals/assets/icons/bandage-roll.svg
folder: folderGear000000
system:
  key: bandage
  size: light
  consumed: true
  powers:
    - trigger: use
      outcomes: [{ type: heal, amount: 4 }]
  description: >-
    <p>Gauze and tape for one body part, used once. It keeps the inside in until someone qualified can look.</p>
    <p><strong>House ruling.</strong> Only a Scientist can use it on someone else.</p>
