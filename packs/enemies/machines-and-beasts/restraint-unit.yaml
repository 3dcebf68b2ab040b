_id: restraintUnit000
_key: "!actors!restraintUnit000"
name: Restraint unit
type: npc
img: systems/terminals/assets/icons/tracked-robot.svg
folder: folderMachinesAn
system:
  attributes: { manpower: 5, agility: 2, perception: 2 }
  sanityCost: 0
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  neverDodges: true
  naturalArmor: 3
  baseSpeed: 20
  resistances: { shock: 2, psychic: 0 }
  plan: none
  body:
    torso: { max: 20, name: Chassis }
    clamp: { max: 6, faces: 2 }
    leftLeg: { max: 8, name: Tracks, faces: 3 }
    battery: { max: 10, faces: 1, vital: true, weak: true }
  tactics: >-
    Announces that you are safe now, takes hold, and tightens until you stop struggling. It counts breathing as
    struggling.
  gmNotes: >-
    <p><strong>The tell.</strong> Two rubber tracks run through the dried blood. [[/check intelligence 7]] It is an
    old model, with the battery bolted on outside.</p> <p><strong>The answer.</strong> Shoot the battery, or the
    tracks and then walk away. It cannot manage stairs.</p> <p><strong>Rating: dangerous at 3.</strong> Facing 3,
    the five ready characters have someone go down in 84% of fights. They win 96%, and a fight lasts about 11
    rounds. If they shoot at its weak spot, someone goes down in 0%.</p> <p>The rating is the fewest that take
    someone down in half of 200 forecast fights, so a chance is good to about 7 points. The sides start 25 ft apart
    on open, lit ground, with their starting gear. Powers count. Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>Built to hold a frightened patient without leaving a mark. Its pressure sensor failed some time ago. It is
    still carrying part of the last one.</p> <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - name: Padded clamp
    type: melee
    img: systems/terminals/assets/icons/robot-grab.svg
    system:
      key: padded-clamp
      size: none
      damage: 3-6
      powers:
        - name: For your own safety
          trigger: hit
          part: clamp
          outcomes:
            - { type: condition, key: grabbed }
            - { type: damage, amount: 1d4, part: torso }
      description: <p>Most of the padding has gone.</p>
