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
    <p><strong>Rating: dangerous at 3.</strong> Facing 3, the five ready characters have someone go down in 74% of
    fights. They win 100%, and a fight lasts about 17 rounds.</p> <p>The rating is the fewest that take someone down
    in half of all fights. It comes from the fight forecast: 200 seeded fights for each number tried, so a chance is
    good to about 7 points. The sides start in lines 25 ft apart on open, lit ground, with their starting gear, and
    go for the nearest enemy. Ambush, abilities and Sanity costs are not counted.</p>
  biography: >-
    <p>Sent in when talking has been ruled out. The visor is mirrored so that whatever he meets will have something
    else to look at.</p> <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - shotgun
  - shotgun-shells
  - { key: riot-helmet, system: { equipped: true } }
  - { key: riot-vest, system: { equipped: true } }
  - { key: riot-leg-pads, system: { equipped: true } }
