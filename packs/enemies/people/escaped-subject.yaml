_id: escapedSubject00
_key: "!actors!escapedSubject00"
name: Escaped subject
type: npc
img: systems/terminals/assets/icons/manacles.svg
folder: folderPeople0000
prototypeToken: { displayName: 30 }
system:
  attributes: { manpower: 3, agility: 2, intelligence: 1, willpower: 1, charisma: 1, perception: 2 }
  sanityCost: 0
  sanity: { value: 6, max: 10 }
  tactics: >-
    Hides beside a door and spears the first uniform through it. Will stop for anyone who knows a way out.
  biography: >-
    <p>Four days in the ducts with a sharpened pipe. He is not mad yet, and he has seen things that you need to know
    about.</p> <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - reflex
  - spear
