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
  biography: >-
    <p>The last stage of every containment procedure. He is polite, thorough, and paid by the room.</p>
    <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - chemistry
  - flamethrower
  - { key: riot-vest, system: { equipped: true } }
