_id: readyArchivist00
_key: "!actors!readyArchivist00"
name: Archivist Lindqvist
type: character
img: systems/terminals/assets/icons/archive-research.svg
sort: 2
system:
  attributes: { agility: 2, intelligence: 3, willpower: 3, charisma: 1, perception: 2 }
  biography: >-
    <p>For nineteen years he has decided which words get the black bar. In the seventh year he transcribed a tape,
    and he has taken great care not to hum since.</p> <p><strong>To play him:</strong> read every file, since he is
    cleared for more than anyone. Warn your friends to stand back before he lets the tune out.</p> <p><strong>Our
    invention.</strong> The role is the draft's. The person is ours.</p>
items:
  - archivist
  - memory
  - occult-knowledge
  - metaphysical-knowledge
  - { key: cognitohazard-host, system: { sense: hearing } }
  - revolver
  - { key: revolver-bullets, count: 2 }
  - { key: sap-002, system: { equipped: true } }
