_id: medical000000000
_key: "!items!medical000000000"
name: Medical
type: specialty
img: systems/terminals/assets/icons/caduceus.svg
folder: folderKnowledge0
system:
  key: medical
  description: >-
    <p>Treating a wound, reading a chart, and telling from a body what happened to it and whether it has finished
    happening.</p>
