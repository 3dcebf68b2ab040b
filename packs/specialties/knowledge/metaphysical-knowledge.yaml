_id: metaphysicalKnow
_key: "!items!metaphysicalKnow"
name: Metaphysical knowledge
type: specialty
img: systems/terminals/assets/icons/third-eye.svg
folder: folderKnowledge0
system:
  key: metaphysical-knowledge
  description: >-
    <p>How time, space and thought behave when they misbehave. It helps when a corridor is longer going back.</p>
