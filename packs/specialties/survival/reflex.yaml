_id: reflex0000000000
_key: "!items!reflex0000000000"
name: Reflex
type: specialty
img: systems/terminals/assets/icons/dodging.svg
folder: folderFightAndFl
system:
  key: reflex
  purpose: dodge
  description: >-
    <p>Being elsewhere already. It helps you to duck a shot, catch a falling vial or get under a closing door.</p>
    <p><strong>House ruling.</strong> It is preselected for dodges.</p>
