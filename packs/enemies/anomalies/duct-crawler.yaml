_id: ductCrawler00000
_key: "!actors!ductCrawler00000"
name: Duct crawler
type: npc
img: systems/terminals/assets/icons/skeletal-hand.svg
folder: folderAnomalies0
system:
  disguise: { name: Something in the vent }
  attributes: { manpower: 2, agility: 4, willpower: 1, perception: 3 }
  sanityCost: 2
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  baseSpeed: 35
  body:
    head: { max: 6 }
    throat: { max: 6 }
    torso: { max: 10 }
    leftArm: { max: 8 }
    rightArm: { max: 8 }
    leftHand: { max: 4 }
    rightHand: { max: 4 }
    leftLeg: { max: 0 }
    rightLeg: { max: 0 }
    leftFoot: { max: 0 }
    rightFoot: { max: 0 }
  tactics: >-
    Drops on the last in line, slashes once or twice, and is back in the ceiling as soon as it is hurt. Hard to hit,
    easy to kill.
  gmNotes: >-
    <p><strong>Rating: a nuisance.</strong> Even facing 15, the five ready characters usually all stay standing.</p>
    <p>The rating is the fewest that take someone down in half of all fights. It comes from the fight forecast: 200
    seeded fights for each number tried, so a chance is good to about 7 points. The sides start in lines 25 ft apart
    on open, lit ground, with their starting gear, and go for the nearest enemy. Ambush, abilities and Sanity costs
    are not counted.</p>
  biography: >-
    <p>It ends at the waist, and does not seem to miss the rest. Maintenance has been logging it for years as a
    loose fan.</p> <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - stealth
  - name: Nails
    type: melee
    img: systems/terminals/assets/icons/claws.svg
    system:
      key: nails
      size: none
      damage: 2-5
      description: <p>Worn to points on miles of sheet metal.</p>
