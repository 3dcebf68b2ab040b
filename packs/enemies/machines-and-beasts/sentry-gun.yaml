_id: sentryGun0000000
_key: "!actors!sentryGun0000000"
name: Sentry gun
type: npc
img: systems/terminals/assets/icons/sentry-gun.svg
folder: folderMachinesAn
system:
  attributes: { agility: 2, perception: 3 }
  sanityCost: 0
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  naturalArmor: 3
  baseSpeed: 0
  unaware: true
  body:
    head: { max: 6 }
    throat: { max: 0 }
    torso: { max: 14 }
    leftArm: { max: 0 }
    rightArm: { max: 0 }
    leftHand: { max: 0 }
    rightHand: { max: 0 }
    leftLeg: { max: 0 }
    rightLeg: { max: 0 }
    leftFoot: { max: 0 }
    rightFoot: { max: 0 }
  tactics: >-
    Streams at the nearest thing that moves until the belt is gone. It cannot move or dodge, and its head is a
    camera.
  gmNotes: >-
    <p><strong>Rating: dangerous at 6.</strong> Facing 6, the five ready characters have someone go down in 64% of
    fights. They win 100%, and a fight lasts about 10 rounds.</p> <p>The rating is the fewest that take someone down
    in half of all fights. It comes from the fight forecast: 200 seeded fights for each number tried, so a chance is
    good to about 7 points. The sides start in lines 25 ft apart on open, lit ground, with their starting gear, and
    go for the nearest enemy. Ambush, abilities and Sanity costs are not counted.</p>
  biography: >-
    <p>It tells staff from intruders by a list that was last updated before you were hired. Electricals or Computer
    science will stop it, if you can reach the panel underneath.</p> <p><strong>Our invention.</strong> The draft
    has no enemies.</p>
items:
  - mini-gun
