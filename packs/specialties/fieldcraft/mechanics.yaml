_id: mechanics0000000
_key: "!items!mechanics0000000"
name: Mechanics
type: specialty
img: systems/terminals/assets/icons/auto-repair.svg
folder: folderFieldcraft
system:
  key: mechanics
  description: >-
    <p>Pumps, lifts, locks and hinges. It helps you to mend a machine, or to break one in exactly the right way.</p>
