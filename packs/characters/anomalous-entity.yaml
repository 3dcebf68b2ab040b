_id: readyAnomalousEn
_key: "!actors!readyAnomalousEn"
name: Wednesday
type: character
img: systems/terminals/assets/icons/alien-stare.svg
sort: 5
system:
  attributes: { manpower: 3, agility: 2, willpower: 2, charisma: 2, perception: 2 }
  biography: >-
    <p>Named for the day on which she was found in a sealed room. She has worked in the post room for six years
    without incident, and eats lunch alone as a courtesy.</p> <p><strong>To play her:</strong> close the distance
    and strike. Each kill pays for the next with adrenaline.</p> <p><strong>Our invention.</strong> The role is the
    draft's. The person is ours.</p>
items:
  - anomalous-entity
  - martial-arts
  - tracking
  - reflex
  - { key: long-tongue, type: ability }
  - { key: long-tongue, type: melee }
