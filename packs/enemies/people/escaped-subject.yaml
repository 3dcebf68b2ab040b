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
  gmNotes: >-
    <p><strong>Rating: dangerous at 6.</strong> Facing 6, the five ready characters have someone go down in 64% of
    fights. They win 100%, and a fight lasts about 15 rounds.</p> <p>The rating is the fewest that take someone down
    in half of 200 forecast fights, so a chance is good to about 7 points. The sides start 25 ft apart on open, lit
    ground, with their starting gear. Powers count. Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>Four days in the ducts with a sharpened pipe. He is not mad yet, and he has seen things that you need to know
    about.</p> <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - reflex
  - spear
