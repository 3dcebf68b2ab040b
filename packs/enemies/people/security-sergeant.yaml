_id: securitySergeant
_key: "!actors!securitySergeant"
name: Security sergeant
type: npc
img: systems/terminals/assets/icons/custodian-helmet.svg
folder: folderPeople0000
prototypeToken: { displayName: 30 }
system:
  attributes: { manpower: 2, agility: 2, intelligence: 1, willpower: 2, charisma: 2, perception: 2 }
  sanityCost: 0
  tactics: >-
    Opens a stream on the best-armed intruder, then uses her free action to move into cover while it runs. She is
    helpless for a turn when the magazine empties.
  gmNotes: >-
    <p><strong>Rating: dangerous at 6.</strong> Facing 6, the five ready characters have someone go down in 53% of
    fights. They win 100%, and a fight lasts about 12 rounds.</p> <p>The rating is the fewest that take someone down
    in half of 200 forecast fights, so a chance is good to about 7 points. The sides start 25 ft apart on open, lit
    ground, with their starting gear. Powers count. Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>She has the procedure by heart and has never seen it fail, because those who saw it fail were not available
    for comment.</p> <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - aim
  - sub-machine-gun
  - { key: pistol-magazine, count: 2 }
  - { key: tactical-vest, system: { equipped: true } }
