_id: securityGuard000
_key: "!actors!securityGuard000"
name: Security guard
type: npc
img: systems/terminals/assets/icons/police-officer-head.svg
folder: folderPeople0000
prototypeToken: { displayName: 30 }
system:
  attributes: { manpower: 2, agility: 2, intelligence: 1, willpower: 1, charisma: 1, perception: 2 }
  sanityCost: 0
  tactics: >-
    Shouts one warning, then fires at the torso from behind whatever is nearest. Gives up once wounded and alone.
  gmNotes: >-
    <p><strong>Rating: dangerous at 7.</strong> Facing 7, the five ready characters have someone go down in 66% of
    fights. They win 100%, and a fight lasts about 14 rounds.</p> <p>The rating is the fewest that take someone down
    in half of 200 forecast fights, so a chance is good to about 7 points. The sides start 25 ft apart on open, lit
    ground, with their starting gear. Powers count. Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>Six weeks of training, five of them on paperwork. He was told that the things in the cells cannot get out,
    and that if they do they may look like colleagues.</p> <p><strong>Our invention.</strong> The draft has no
    enemies.</p>
items:
  - pistol
  - pistol-magazine
  - { key: tactical-vest, system: { equipped: true } }
  - flashlight
