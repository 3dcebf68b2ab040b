_id: theUnderstudy000
_key: "!actors!theUnderstudy000"
name: The Understudy
type: npc
img: systems/terminals/assets/icons/duality-mask.svg
folder: folderAnomalies0
system:
  attributes: { manpower: 4, agility: 2, intelligence: 3, willpower: 3, charisma: 4, perception: 2 }
  sanityCost: 4
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  naturalArmor: 2
  body: { head: { max: 24 }, throat: { max: 0 }, torso: { max: 32 } }
  tactics: >-
    Passes for staff until it is contradicted, then attacks whoever noticed. It repeats what its victim last said,
    in their voice.
  gmNotes: >-
    <p><strong>Rating: dangerous at 1.</strong> Facing 1, the five ready characters have someone go down in 53% of
    fights. They win 100%, and a fight lasts about 7 rounds.</p> <p>The rating is the fewest that take someone down
    in half of all fights. It comes from the fight forecast: 200 seeded fights for each number tried, so a chance is
    good to about 7 points. The sides start in lines 25 ft apart on open, lit ground, with their starting gear, and
    go for the nearest enemy. Ambush, abilities and Sanity costs are not counted.</p>
  biography: >-
    <p>SAP-117. It learns a person by watching, and when it has them by heart it goes on in their place. It is very
    good from the front.</p> <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - name: Borrowed hands
    type: melee
    img: systems/terminals/assets/icons/evil-hand.svg
    system:
      key: borrowed-hands
      size: none
      damage: 7-12
      description: <p>They are the right shape until they close.</p>
