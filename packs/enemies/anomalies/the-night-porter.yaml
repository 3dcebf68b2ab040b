_id: theNightPorter00
_key: "!actors!theNightPorter00"
name: The Night Porter
type: npc
img: systems/terminals/assets/icons/shadow-follower.svg
folder: folderAnomalies0
system:
  disguise: { name: Someone very tall }
  attributes: { manpower: 5, agility: 1, intelligence: 2, willpower: 5, perception: 4 }
  sanityCost: 6
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  naturalArmor: 4
  baseSpeed: 20
  body:
    head: { max: 20 }
    throat: { max: 16 }
    torso: { max: 40 }
    leftArm: { max: 16 }
    rightArm: { max: 16 }
    leftHand: { max: 10 }
    rightHand: { max: 10 }
    leftLeg: { max: 18 }
    rightLeg: { max: 18 }
    leftFoot: { max: 10 }
    rightFoot: { max: 10 }
  tactics: >-
    Never runs, and no lock delays it. It follows whoever left a door open and ignores the rest. Flee from it; small
    arms barely mark it.
  gmNotes: >-
    <p><strong>Rating: dangerous at 1.</strong> Facing 1, the five ready characters have someone go down in 89% of
    fights. They win 100%, and a fight lasts about 10 rounds.</p> <p>The rating is the fewest that take someone down
    in half of all fights. It comes from the fight forecast: 200 seeded fights for each number tried, so a chance is
    good to about 7 points. The sides start in lines 25 ft apart on open, lit ground, with their starting gear, and
    go for the nearest enemy. Ambush, abilities and Sanity costs are not counted.</p>
  biography: >-
    <p>It stoops under the ceiling lights, putting them out one by one. It is on no payroll, but the building has
    never been without it, and it only wants everything to be shut.</p> <p><strong>Our invention.</strong> The draft
    has no enemies.</p>
items:
  - name: Ring of keys
    type: melee
    img: systems/terminals/assets/icons/keyring.svg
    system:
      key: ring-of-keys
      size: none
      damage: 7-12
      reach: 10
      description: <p>One for every door in the building, and for several that are not in it yet.</p>
