_id: navigation000000
_key: "!items!navigation000000"
name: Navigation
type: specialty
img: systems/terminals/assets/icons/compass.svg
folder: folderFieldcraft
system:
  key: navigation
  description: >-
    <p>Reading a plan, keeping your bearings in a duct, and finding the way out when the signs have been turned
    around.</p>
