_id: suspiciousPills0
_key: "!items!suspiciousPills0"
name: Suspicious pills
type: gear
img: systems/terminals/assets/icons/medicine-pills.svg
folder: folderGear000000
system:
  key: suspicious-pills
  size: light
  consumed: true
  powers:
    - trigger: use
      outcomes: [{ type: sanity, amount: 2 }]
  description: >-
    <p>The label has been peeled off with some care. One dose restores Sanity, and the walls go back to where they
    were.</p>
