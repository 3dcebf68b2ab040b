_id: convert000000000
_key: "!actors!convert000000000"
name: Convert
type: npc
img: systems/terminals/assets/icons/cultist.svg
folder: folderPeople0000
prototypeToken: { displayName: 30 }
system:
  attributes: { manpower: 2, agility: 2, intelligence: 3, willpower: 4, charisma: 2, perception: 1 }
  sanityCost: 1
  sanity: { max: 0 }
  tactics: >-
    Approaches smiling, badge held out, and fires from arm's length. Opens every cell that she passes.
  gmNotes: >-
    <p><strong>Rating: dangerous at 7.</strong> Facing 7, the five ready characters have someone go down in 55% of
    fights. They win 100%, and a fight lasts about 13 rounds.</p> <p>The rating is the fewest that take someone down
    in half of 200 forecast fights, so a chance is good to about 7 points. The sides start 25 ft apart on open, lit
    ground, with their starting gear. Powers count. Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>A researcher who listened to her specimen for too long and found that it had a point. There is nothing left
    in her to frighten.</p> <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - occult-knowledge
  - knife
  - pepperbox
