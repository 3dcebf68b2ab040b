_id: stealth000000000
_key: "!items!stealth000000000"
name: Stealth
type: specialty
img: systems/terminals/assets/icons/hidden.svg
folder: folderFightAndFl
system:
  key: stealth
  description: >-
    <p>Soft feet, slow breath and a feel for where the cameras do not point. It helps you to hide, to follow and to
    pocket things.</p>
