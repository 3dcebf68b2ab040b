_id: sanitationOffice
_key: "!actors!sanitationOffice"
name: Sanitation officer
type: npc
img: systems/terminals/assets/icons/gas-mask.svg
folder: folderPeople0000
prototypeToken: { displayName: 30 }
system:
  attributes: { manpower: 2, agility: 2, intelligence: 1, willpower: 3, perception: 1 }
  sanityCost: 0
  tactics: >-
    Holds a doorway and sprays the room beyond it, whoever is inside. Slow, and harmless from more than a few steps
    away.
  gmNotes: >-
    <p><strong>Rating: a nuisance.</strong> Even facing 15, the five ready characters usually all stay standing.</p>
    <p>The rating is the fewest that take someone down in half of all fights. It comes from the fight forecast: 200
    seeded fights for each number tried, so a chance is good to about 7 points. The sides start in lines 25 ft apart
    on open, lit ground, with their starting gear, and go for the nearest enemy. Ambush, abilities and Sanity costs
    are not counted.</p>
  biography: >-
    <p>The last stage of every containment procedure. He is polite, thorough, and paid by the room.</p>
    <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - chemistry
  - flamethrower
  - { key: riot-vest, system: { equipped: true } }
