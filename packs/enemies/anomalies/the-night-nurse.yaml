_id: theNightNurse000
_key: "!actors!theNightNurse000"
name: The Night Nurse
type: npc
img: systems/terminals/assets/icons/nurse-female.svg
folder: folderAnomalies0
system:
  disguise: { name: A nurse, side: neutral }
  attributes: { manpower: 2, agility: 4, intelligence: 3, willpower: 3, charisma: 2, perception: 3 }
  sanityCost: 4
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  body:
    head: 18
    throat: 0
    torso: 26
    dripBag: { max: 5, faces: 2 }
  tactics: >-
    Keeps her distance and darts whoever is making the most noise. Anyone who comes close is put to sleep. She
    passes over those who lie still with their eyes shut.
  gmNotes: >-
    <p><strong>The tell.</strong> Every bed on the ward is made, with someone in it, and the sheets are sewn down.
    [[/check perception 7]] Her shoes squeak, and her feet do not touch the floor.</p> <p><strong>The
    answer.</strong> All of her doses come from the bag on her shoulder: burst it, and the needles are only needles.
    Carry an antidote, or pretend to be asleep.</p> <p><strong>Rating: dangerous at 2.</strong> Facing 2, the five
    ready characters have someone go down in 82% of fights. They win 91%, and a fight lasts about 17 rounds.</p>
    <p>The rating is the fewest that take someone down in half of 200 forecast fights, so a chance is good to about
    7 points. The sides start 25 ft apart on open, lit ground, with their starting gear. Powers count. Ambush and
    the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>She does her round at three, when people are weakest, and she cannot bear to see anyone awake. A tube runs
    from the drip into the back of her own neck. Under the mask she is saying hush, without stopping to breathe.</p>
    <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - medical
  - name: Needles
    type: firearm
    img: systems/terminals/assets/icons/triple-needle.svg
    system:
      key: needles
      size: none
      natural: true
      damage: 1d4+1
      piercing: 3
      range: { min: 5, max: 30 }
      powers:
        - name: Something to help you sleep
          trigger: hit
          part: dripBag
          resist: { attribute: manpower, targetNumber: 9 }
          outcomes: [{ type: condition, key: poisoned, turns: 3 }]
      description: <p>They slide out from under her nails.</p>
  - name: Hush
    type: ability
    img: systems/terminals/assets/icons/syringe.svg
    system:
      key: hush
      powers:
        - trigger: struck
          meleeOnly: true
          part: dripBag
          resist: { attribute: willpower, targetNumber: 7 }
          outcomes: [{ type: condition, key: stunned, turns: 1 }]
      description: <p>A small scratch, she says.</p>
