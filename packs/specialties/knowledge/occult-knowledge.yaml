_id: occultKnowledge0
_key: "!items!occultKnowledge0"
name: Occult knowledge
type: specialty
img: systems/terminals/assets/icons/pentacle.svg
folder: folderKnowledge0
system:
  key: occult-knowledge
  description: >-
    <p>Rites, sigils and the old names of things. People met all this long before there were facilities, and some of
    them took notes.</p>
