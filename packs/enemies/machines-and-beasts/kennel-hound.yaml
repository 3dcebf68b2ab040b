_id: kennelHound00000
_key: "!actors!kennelHound00000"
name: Kennel hound
type: npc
img: systems/terminals/assets/icons/hound.svg
folder: folderMachinesAn
system:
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
