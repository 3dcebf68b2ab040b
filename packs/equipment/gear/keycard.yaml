_id: keycard000000000
_key: "!items!keycard000000000"
name: Keycard
type: gear
img: systems/terminals/assets/icons/key-card.svg
folder: folderGear000000
system:
  key: keycard
  size: none
  access: delta
  description: >-
    <p>Terminals and locks take you for whoever is in the photograph. They have never been known to look.</p>
    <p><strong>Our invention.</strong> It is not in the draft.</p>
