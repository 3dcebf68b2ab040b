_id: aim0000000000000
_key: "!items!aim0000000000000"
name: Aim
type: specialty
img: systems/terminals/assets/icons/crosshair.svg
folder: folderFightAndFl
system:
  key: aim
  purpose: ranged
  description: >-
    <p>Breathing out, and squeezing rather than pulling, while every nerve tells you to run. It helps with any shot
    or throw.</p> <p><strong>House ruling.</strong> It is preselected for ranged attacks.</p>
