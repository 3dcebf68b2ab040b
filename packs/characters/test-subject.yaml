_id: readyTestSubject
_key: "!actors!readyTestSubject"
name: Subject 4471
type: character
img: systems/terminals/assets/icons/prisoner.svg
sort: 4
system:
  attributes: { manpower: 4, agility: 3, intelligence: 1, willpower: 2, perception: 1 }
  biography: >-
    <p>He used to repair lifts. He remembers a trial, or a film about one. The box on his spine ticks when it rains,
    nine floors above.</p> <p><strong>To play him:</strong> he dodges better than anyone and has adrenaline to burn.
    Find him an axe.</p> <p><strong>Our invention.</strong> The role is the draft's. The person is ours.</p>
items:
  - test-subject
  - electricals
  - mechanics
  - reflex
  - experimented-upon
  - pack
