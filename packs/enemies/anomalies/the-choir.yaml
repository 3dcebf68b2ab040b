_id: theChoir00000000
_key: "!actors!theChoir00000000"
name: The Choir
type: npc
img: systems/terminals/assets/icons/fleshy-mass.svg
folder: folderAnomalies0
prototypeToken: { width: 2, height: 2 }
system:
  disguise: { name: Voices }
  attributes: { manpower: 3, intelligence: 2, willpower: 5, charisma: 3, perception: 3 }
  sanityCost: 5
  baseSpeed: 5
  unaware: true
  sanity: { max: 6 }
  body:
    head: { max: 0 }
    throat: { max: 20 }
    torso: { max: 45 }
    leftArm: { max: 0 }
    rightArm: { max: 0 }
    leftHand: { max: 0 }
    rightHand: { max: 0 }
    leftLeg: { max: 0 }
    rightLeg: { max: 0 }
    leftFoot: { max: 0 }
    rightFoot: { max: 0 }
  hitFaces: { throat: 3 }
  tactics: >-
    Sings whenever two or more are in earshot, and embraces whoever comes close. It cannot dodge. Stopped ears are
    proof against it, and its throat is the quick way.
  gmNotes: >-
    <p><strong>Rating: dangerous at 3.</strong> Facing 3, the five ready characters have someone go down in 52% of
    fights. They win 100%, and a fight lasts about 11 rounds.</p> <p>The rating is the fewest that take someone down
    in half of all fights. It comes from the fight forecast: 200 seeded fights for each number tried, so a chance is
    good to about 7 points. The sides start in lines 25 ft apart on open, lit ground, with their starting gear, and
    go for the nearest enemy. Ambush, abilities and Sanity costs are not counted.</p>
  biography: >-
    <p>The whole of the night shift from Sublevel Four, in close harmony. They seem happy. They know your name, and
    have saved you a part.</p> <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - { key: cognitohazard-host, system: { sense: hearing } }
  - name: Embrace
    type: melee
    img: systems/terminals/assets/icons/tentacle-strike.svg
    system:
      key: embrace
      size: none
      damage: 4-9
      reach: 10
      description: <p>There is always room for one more voice.</p>
