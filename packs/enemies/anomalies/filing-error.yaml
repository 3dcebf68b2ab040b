_id: filingError00000
_key: "!actors!filingError00000"
name: Filing error
type: npc
img: systems/terminals/assets/icons/papers.svg
folder: folderAnomalies0
system:
  disguise: { name: A rustling of paper }
  attributes: { manpower: 2, agility: 3, intelligence: 2, willpower: 1, perception: 1 }
  sanityCost: 1
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  body:
    head: { max: 0 }
    throat: { max: 0 }
    torso: { max: 16 }
    leftArm: { max: 0 }
    rightArm: { max: 0 }
    leftHand: { max: 0 }
    rightHand: { max: 0 }
    leftLeg: { max: 0 }
    rightLeg: { max: 0 }
    leftFoot: { max: 0 }
    rightFoot: { max: 0 }
  tactics: >-
    Slides under doors and wraps whoever is reading. Scatters from an open flame. It is all torso, so aiming gains
    nothing.
  gmNotes: >-
    <p><strong>Rating: a nuisance.</strong> Even facing 15, the five ready characters usually all stay standing.</p>
    <p>The rating is the fewest that take someone down in half of all fights. It comes from the fight forecast: 200
    seeded fights for each number tried, so a chance is good to about 7 points. The sides start in lines 25 ft apart
    on open, lit ground, with their starting gear, and go for the nearest enemy. Ambush, abilities and Sanity costs
    are not counted.</p>
  biography: >-
    <p>Some nine thousand pages that were meant to be shredded, moving as one. Anyone who snatches a sheet finds
    their own personnel file, with tomorrow's date on the last entry.</p> <p><strong>Our invention.</strong> The
    draft has no enemies.</p>
items:
  - name: Paper cuts
    type: melee
    img: systems/terminals/assets/icons/papers.svg
    system:
      key: paper-cuts
      size: none
      damage: 1-4
      description: <p>Hundreds at once, each of them trivial.</p>
