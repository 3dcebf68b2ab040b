_id: theDonor00000000
_key: "!actors!theDonor00000000"
name: The Donor
type: npc
img: systems/terminals/assets/icons/stitched-wound.svg
folder: folderAnomalies0
system:
  disguise: { name: Too many arms }
  attributes: { manpower: 5, agility: 1, intelligence: 1, willpower: 3, perception: 2 }
  sanityCost: 5
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  neverDodges: true
  baseSpeed: 25
  resistances: { acid: 0 }
  plan: none
  body:
    torso: 50
    leftArm: { max: 10, name: Surgeon's arm }
    rightArm: { max: 10, name: Soldier's arm }
    longArm: { max: 8, faces: 2 }
    smallArm: { max: 4, faces: 1 }
    leftLeg: 14
    rightLeg: 14
    spareHeart: { max: 28, faces: 1, vital: true, weak: true }
  tactics: >-
    Picks whoever is healthiest, holds them with the long arm, and starts to take what it needs. It ignores wounds,
    since they close.
  gmNotes: >-
    <p><strong>The tell.</strong> The dead on this floor each lack one part, removed with great skill. [[/check
    perception 7]] Something beats in a bag that is stitched under its smallest arm.</p> <p><strong>The
    answer.</strong> Set it alight, or it heals faster than pistols hurt it. The spare heart takes double, and the
    long arm is the one that holds. Stand back when it falls.</p> <p><strong>Rating: dangerous at 1.</strong> Facing
    1, the five ready characters have someone go down in 59% of fights. They win 98%, and a fight lasts about 7
    rounds. If they shoot at its weak spot, someone goes down in 17%.</p> <p>The rating is the fewest that take
    someone down in half of 200 forecast fights, so a chance is good to about 7 points. The sides start 25 ft apart
    on open, lit ground, with their starting gear. Powers count. Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>It signed a form that gave its body to the programme, and the programme gave a great deal back. It rejects
    each graft in a week or so, and has to find another. One of its hands wears a ring that you have seen
    before.</p> <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - name: Harvest
    type: melee
    img: systems/terminals/assets/icons/scalpel.svg
    system:
      key: harvest
      size: none
      damage: 7-12
      powers:
        - name: Hold still
          trigger: hit
          part: longArm
          resist: { attribute: manpower, targetNumber: 9 }
          outcomes:
            - { type: condition, key: grabbed }
            - { type: condition, key: bleeding, turns: 3 }
      description: <p>It marks the line in pen first.</p>
  - name: Good stock
    type: ability
    img: systems/terminals/assets/icons/heart-organ.svg
    system:
      key: good-stock
      powers:
        - name: Knit
          trigger: turnStart
          unless: burning
          outcomes: [{ type: heal, amount: 5 }]
        - name: Rejection
          trigger: down
          target: around
          radius: 5
          resist: { attribute: agility, targetNumber: 9 }
          outcomes: [{ type: damage, amount: 2d4, kind: acid }]
      description: <p>The edges of the wound reach for each other.</p>
