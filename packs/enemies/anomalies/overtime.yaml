_id: overtime00000000
_key: "!actors!overtime00000000"
name: Overtime
type: npc
img: systems/terminals/assets/icons/raise-zombie.svg
folder: folderAnomalies0
system:
  disguise: { name: Someone working late }
  attributes: { manpower: 4, agility: 1, intelligence: 1, willpower: 1, perception: 1 }
  sanityCost: 2
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  neverDodges: true
  baseSpeed: 20
  plan: human
  body:
    head: { max: 6, vital: false, inward: torso }
    throat: 0
    torso: 10
  tactics: >-
    They come from every desk at once, at a walk. One that has been put down is up again before the echo dies.
  gmNotes: >-
    <p><strong>The tell.</strong> [[/check intelligence 5]] The time clock shows that nobody here has punched out
    for eleven years. The cards are worn through from punching in.</p> <p><strong>The answer.</strong> The head is
    not needed. Each gets up once, unless it is burning when it falls, so count the bodies twice.</p>
    <p><strong>Rating: dangerous at 6.</strong> Facing 6, the five ready characters have someone go down in 59% of
    fights. They win 100%, and a fight lasts about 14 rounds.</p> <p>The rating is the fewest that take someone down
    in half of 200 forecast fights, so a chance is good to about 7 points. The sides start 25 ft apart on open, lit
    ground, with their starting gear. Powers count. Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>They were told that nobody could go home until it was finished. Their fingers have worn down to the second
    joint, and they have not stopped typing. They are so glad to see more staff.</p> <p><strong>Our
    invention.</strong> The draft has no enemies.</p>
items:
  - name: Worn fingers
    type: melee
    img: systems/terminals/assets/icons/skeletal-hand.svg
    system:
      key: worn-fingers
      size: none
      damage: 3-6
      description: <p>Bone, polished by the keys.</p>
  - name: Back to work
    type: ability
    img: systems/terminals/assets/icons/alarm-clock.svg
    system:
      key: back-to-work
      uses: { max: 1 }
      powers:
        - trigger: down
          unless: burning
          cost: { uses: 1 }
          outcomes: [{ type: heal, amount: 6, part: torso }]
      description: <p>Somewhere a bell rings, and it sits up.</p>
