_id: investigation000
_key: "!items!investigation000"
name: Investigation
type: specialty
img: systems/terminals/assets/icons/magnifying-glass.svg
folder: folderFieldcraft
system:
  key: investigation
  description: >-
    <p>Searching a room and seeing the story in it: the chair that faces the wall, the page that is missing from the
    log.</p>
