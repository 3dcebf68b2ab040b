_id: marksman00000000
_key: "!actors!marksman00000000"
name: Marksman
type: npc
img: systems/terminals/assets/icons/balaclava.svg
folder: folderPeople0000
prototypeToken: { displayName: 30 }
system:
  attributes: { manpower: 1, agility: 4, intelligence: 1, willpower: 2, perception: 3 }
  sanityCost: 0
  tactics: >-
    Waits in the dark at the end of the longest corridor, and shoots a leg first so that the others come to help.
    Runs if anyone gets close.
  gmNotes: >-
    <p><strong>Rating: dangerous at 1.</strong> Facing 1, the five ready characters have someone go down in 97% of
    fights. They win 81%, and a fight lasts about 6 rounds.</p> <p>The rating is the fewest that take someone down
    in half of 200 forecast fights, so a chance is good to about 7 points. The sides start 25 ft apart on open, lit
    ground, with their starting gear. Powers count. Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>Her orders are a list of badge numbers. She prefers not to be given the names.</p> <p><strong>Our
    invention.</strong> The draft has no enemies.</p>
items:
  - aim
  - stealth
  - sniper
  - knife
  - { key: night-vision-helmet, system: { equipped: true } }
