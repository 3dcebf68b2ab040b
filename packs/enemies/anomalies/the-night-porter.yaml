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
    head: 20
    throat: 16
    torso: 40
    leftArm: 16
    rightArm: 16
    leftHand: 10
    rightHand: 10
    leftLeg: 18
    rightLeg: 18
    leftFoot: 10
    rightFoot: 10
    keyhole: { max: 18, faces: 0, vital: true, weak: true }
  tactics: >-
    Never runs, and no lock delays it. It puts the lights out, then follows whoever left a door open and ignores the
    rest.
  gmNotes: >-
    <p><strong>The tell.</strong> Every door behind the party is shut, and they shut none. [[/check perception 9]]
    As the last lamp goes, a thread of light shows between its coat buttons.</p> <p><strong>The answer.</strong>
    Small arms barely mark it, and no stray shot finds the keyhole in its chest. Aim for that, or shut the door that
    you opened and stand very still.</p> <p><strong>Rating: dangerous at 1.</strong> Facing 1, the five ready
    characters have someone go down in 80% of fights. They win 100%, and a fight lasts about 11 rounds. If they
    shoot at its weak spot, someone goes down in 9%.</p> <p>The rating is the fewest that take someone down in half
    of 200 forecast fights, so a chance is good to about 7 points. The sides start 25 ft apart on open, lit ground,
    with their starting gear. Powers count. Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>It stoops under the ceiling lights, putting them out one by one. It is on no payroll, but the building has
    never been without it, and it only wants everything to be shut. Doors, drawers, eyes, mouths.</p> <p><strong>Our
    invention.</strong> The draft has no enemies.</p>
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
  - name: Lights out
    type: ability
    img: systems/terminals/assets/icons/desk-lamp.svg
    system:
      key: lights-out
      uses: { max: 2 }
      powers:
        - trigger: use
          target: around
          radius: 30
          cost: { uses: 1 }
          resist: { attribute: willpower, targetNumber: 7 }
          outcomes: [{ type: condition, key: blinded, turns: 2 }]
      description: <p>The lamps are still burning. It has shut something nearer than the lamps.</p>
