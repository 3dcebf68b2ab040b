_id: lostProperty0000
_key: "!actors!lostProperty0000"
name: Lost property
type: npc
img: systems/terminals/assets/icons/hanger.svg
folder: folderAnomalies0
system:
  disguise: { name: A coat, picture: systems/terminals/assets/icons/lab-coat.svg, side: neutral }
  attributes: { manpower: 4, agility: 2, willpower: 1, perception: 2 }
  sanityCost: 2
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  baseSpeed: 20
  resistances: { physical: 0.5, fire: 2 }
  plan: none
  body:
    torso: { max: 10, name: Lining }
    collar: { max: 3, faces: 2 }
    leftArm: { max: 4, name: Left sleeve }
    rightArm: { max: 4, name: Right sleeve }
  tactics: >-
    Hangs on a hook until someone cold or curious comes within reach. Then it puts itself on them, and does up the
    top button.
  gmNotes: >-
    <p><strong>The tell.</strong> [[/check perception 7]] It is the only coat on the rack with no dust on its
    shoulders, and it is warm.</p> <p><strong>The answer.</strong> Shoot away the collar and it cannot hold or
    choke. A friend can pull it off you. It burns like any coat.</p> <p><strong>Rating: dangerous at 5.</strong>
    Facing 5, the five ready characters have someone go down in 80% of fights. They win 96%, and a fight lasts about
    11 rounds.</p> <p>The rating is the fewest that take someone down in half of 200 forecast fights, so a chance is
    good to about 7 points. The sides start 25 ft apart on open, lit ground, with their starting gear. Powers count.
    Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>A good wool overcoat, about your size. There are five name tapes sewn in the neck, one over another, and the
    pockets are full of teeth. A sixth tape has been started.</p> <p><strong>Our invention.</strong> The draft has
    no enemies.</p>
items:
  - stealth
  - name: Sleeves
    type: melee
    img: systems/terminals/assets/icons/lab-coat.svg
    system:
      key: sleeves
      size: none
      damage: 1-3
      powers:
        - name: Top button
          trigger: hit
          part: collar
          outcomes:
            - { type: condition, key: grabbed }
            - { type: damage, amount: 1d4, part: throat, ignoreArmor: true }
      description: <p>They find your arms for you, like a good tailor.</p>
