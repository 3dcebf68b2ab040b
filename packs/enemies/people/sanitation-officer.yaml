_id: sanitationOffice
_key: "!actors!sanitationOffice"
name: Sanitation officer
type: npc
img: systems/terminals/assets/icons/gas-mask.svg
folder: folderPeople0000
prototypeToken: { displayName: 30 }
system:
  attributes: { manpower: 2, agility: 3, intelligence: 1, willpower: 3, perception: 1 }
  sanityCost: 0
  resistances: { fire: 0.5 }
  tactics: >-
    Holds a doorway and sprays the room beyond it, whoever is inside. Slow, and harmless from more than a few steps
    away.
  gmNotes: >-
    <p><strong>The tell.</strong> A smell of petrol, and a pilot light ticking in the dark. [[/check perception 7]]
    A wire runs from his wrist to the tank.</p> <p><strong>The answer.</strong> Stay more than 15 ft off, and drop
    him from there. The tank goes up when he falls.</p> <p><strong>Rating: dangerous at 5.</strong> Facing 5, the
    five ready characters have someone go down in 54% of fights. They win 100%, and a fight lasts about 13
    rounds.</p> <p>The rating is the fewest that take someone down in half of 200 forecast fights, so a chance is
    good to about 7 points. The sides start 25 ft apart on open, lit ground, with their starting gear. Powers count.
    Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>The last stage of every containment procedure. He is polite, thorough, and paid by the room.</p>
    <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - chemistry
  - key: flamethrower
    system:
      powers:
        - name: Thickened fuel
          trigger: hit
          outcomes: [{ type: condition, key: burning, turns: 3 }]
  - { key: riot-vest, system: { equipped: true } }
  - name: Dead man's handle
    type: ability
    img: systems/terminals/assets/icons/fire-bottle.svg
    system:
      key: dead-mans-handle
      powers:
        - trigger: down
          target: around
          radius: 10
          resist: { attribute: agility, targetNumber: 9 }
          outcomes:
            - { type: damage, amount: 2d6, kind: fire }
            - { type: condition, key: burning, turns: 3 }
      description: <p>The procedure makes no exception for the officer.</p>
