_id: kennelHound00000
_key: "!actors!kennelHound00000"
name: Kennel hound
type: npc
img: systems/terminals/assets/icons/hound.svg
folder: folderMachinesAn
system:
  disguise: { name: Something on four legs }
  attributes: { manpower: 3, agility: 3, willpower: 1, perception: 4 }
  sanityCost: 1
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  baseSpeed: 40
  body:
    head: { max: 8 }
    throat: { max: 6 }
    torso: { max: 12 }
    leftArm: { max: 0 }
    rightArm: { max: 0 }
    leftHand: { max: 0 }
    rightHand: { max: 0 }
    leftLeg: { max: 8 }
    rightLeg: { max: 8 }
    leftFoot: { max: 0 }
    rightFoot: { max: 0 }
  tactics: Hunts in pairs, running down whoever is alone or limping. Will not cross fire.
  gmNotes: >-
    <p><strong>Rating: dangerous at 10.</strong> Facing 10, the five ready characters have someone go down in 60% of
    fights. They win 100%, and a fight lasts about 15 rounds.</p> <p>The rating is the fewest that take someone down
    in half of all fights. It comes from the fight forecast: 200 seeded fights for each number tried, so a chance is
    good to about 7 points. The sides start in lines 25 ft apart on open, lit ground, with their starting gear, and
    go for the nearest enemy. Ambush, abilities and Sanity costs are not counted.</p>
  biography: >-
    <p>Bred to track anomalies, and fed on what was left of them. It has stopped barking. Lately it has been trying
    to say its handler's name.</p> <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - tracking
  - name: Bite
    type: melee
    img: systems/terminals/assets/icons/fangs.svg
    system:
      key: bite
      size: none
      damage: 2-6
      description: <p>The jaw opens a little further than a dog's should.</p>
