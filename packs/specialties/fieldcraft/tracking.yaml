_id: tracking00000000
_key: "!items!tracking00000000"
name: Tracking
type: specialty
img: systems/terminals/assets/icons/footsteps.svg
folder: folderFieldcraft
system:
  key: tracking
  description: >-
    <p>Following prints, drips and drag marks, and realising in good time that they have circled round behind
    you.</p>
