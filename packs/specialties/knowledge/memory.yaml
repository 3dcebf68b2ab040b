_id: memory0000000000
_key: "!items!memory0000000000"
name: Memory
type: specialty
img: systems/terminals/assets/icons/brain.svg
folder: folderKnowledge0
system:
  key: memory
  description: >-
    <p>The door code you saw once, the face from a closed file, the number of people who came in with you.</p>
