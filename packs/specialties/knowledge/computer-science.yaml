_id: computerScience0
_key: "!items!computerScience0"
name: Computer science
type: specialty
img: systems/terminals/assets/icons/laptop.svg
folder: folderKnowledge0
system:
  key: computer-science
  description: >-
    <p>Getting past a login, recovering a purged log, and noticing when the thing that answers is no longer the
    computer.</p>
