_id: riotTrooper00000
_key: "!actors!riotTrooper00000"
name: Riot trooper
type: npc
img: systems/terminals/assets/icons/riot-shield.svg
folder: folderPeople0000
prototypeToken: { displayName: 30 }
system:
  attributes: { manpower: 3, agility: 2, intelligence: 1, willpower: 2, perception: 1 }
  sanityCost: 0
  tactics: >-
    Walks straight in, trusting the plates, to fire from inside the shotgun's minimum range. His arms, hands and
    throat are bare.
  gmNotes: >-
    <p><strong>Rating: dangerous at 3.</strong> Facing 3, the five ready characters have someone go down in 61% of
    fights. They win 100%, and a fight lasts about 15 rounds.</p> <p>The rating is the fewest that take someone down
    in half of 200 forecast fights, so a chance is good to about 7 points. The sides start 25 ft apart on open, lit
    ground, with their starting gear. Powers count. Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>Sent in when talking has been ruled out. The visor is mirrored so that whatever he meets will have something
    else to look at.</p> <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - shotgun
  - shotgun-shells
  - { key: riot-helmet, system: { equipped: true } }
  - { key: riot-vest, system: { equipped: true } }
  - { key: riot-leg-pads, system: { equipped: true } }
