_id: mentalFortitude0
_key: "!items!mentalFortitude0"
name: Mental fortitude
type: specialty
img: systems/terminals/assets/icons/meditation.svg
folder: folderFightAndFl
system:
  key: mental-fortitude
  purpose: psychosis
  description: >-
    <p>Knowing what is real, or deciding to act as though you did. It helps against horrors, interrogation and your
    own eyes.</p> <p><strong>House ruling.</strong> It is preselected for checks against psychosis.</p>
