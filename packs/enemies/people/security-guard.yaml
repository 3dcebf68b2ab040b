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
    <p><strong>Rating: dangerous at 5.</strong> Facing 5, the five ready characters have someone go down in 55% of
    fights. They win 100%, and a fight lasts about 11 rounds.</p> <p>The rating is the fewest that take someone down
    in half of all fights. It comes from the fight forecast: 200 seeded fights for each number tried, so a chance is
    good to about 7 points. The sides start in lines 25 ft apart on open, lit ground, with their starting gear, and
    go for the nearest enemy. Ambush, abilities and Sanity costs are not counted.</p>
  biography: >-
    <p>Six weeks of training, five of them on paperwork. He was told that the things in the cells cannot get out,
    and that if they do they may look like colleagues.</p> <p><strong>Our invention.</strong> The draft has no
    enemies.</p>
items:
  - pistol
  - pistol-magazine
  - { key: tactical-vest, system: { equipped: true } }
  - flashlight
