_id: theWayOut0000000
_key: "!actors!theWayOut0000000"
name: The Way Out
type: npc
img: systems/terminals/assets/icons/angler-fish.svg
folder: folderAnomalies0
system:
  disguise: { name: Emergency exit, picture: systems/terminals/assets/icons/exit-door.svg, side: neutral }
  attributes: { manpower: 5, intelligence: 1, willpower: 3, perception: 3 }
  sanityCost: 4
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  neverDodges: true
  naturalArmor: 2
  baseSpeed: 0
  plan: none
  body:
    torso: { max: 60, name: Door frame }
    tongue: { max: 8, faces: 2 }
    sign: { max: 30, faces: 1, vital: true, weak: true }
  tactics: >-
    Waits at the end of a corridor for people who are running from something else. It reels in one at a time, and
    shuts.
  gmNotes: >-
    <p><strong>The tell.</strong> [[/check intelligence 7]] It is not on the fire plan, and this is nine floors
    underground. The draught from it comes and goes.</p> <p><strong>The answer.</strong> It cannot follow. Cut the
    tongue to free whoever is held, and put out the green sign, which is its eye. From beyond 30 ft it is only a
    door.</p> <p><strong>Rating: dangerous at 1.</strong> Facing 1, the five ready characters have someone go down
    in 86% of fights. They win 98%, and a fight lasts about 8 rounds. If they shoot at its weak spot, someone goes
    down in 19%.</p> <p>The rating is the fewest that take someone down in half of 200 forecast fights, so a chance
    is good to about 7 points. The sides start 25 ft apart on open, lit ground, with their starting gear. Powers
    count. Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>A green sign, a push bar, and a smell of rain on grass. The strip of red carpet that leads to it is damp.
    Forty-one people have left the building this way, and none has been seen outside.</p> <p><strong>Our
    invention.</strong> The draft has no enemies.</p>
items:
  - name: Slam
    type: melee
    img: systems/terminals/assets/icons/carnivore-mouth.svg
    system:
      key: slam
      size: none
      damage: 8-13
      powers:
        - name: Digest
          trigger: hit
          outcomes: [{ type: damage, amount: 1d6, part: torso, kind: acid }]
      description: <p>The teeth are set where the draught seal should be.</p>
  - name: Red carpet
    type: ability
    img: systems/terminals/assets/icons/tongue.svg
    system:
      key: red-carpet
      powers:
        - trigger: use
          target: other
          range: 30
          part: tongue
          resist: { attribute: agility, targetNumber: 11 }
          outcomes:
            - { type: push, amount: -30 }
            - { type: condition, key: grabbed }
            - { type: damage, amount: 1d6, part: torso, kind: acid }
      description: <p>You have been standing on it for some time.</p>
