_id: theWitness000000
_key: "!actors!theWitness000000"
name: The Witness
type: npc
img: systems/terminals/assets/icons/six-eyes.svg
folder: folderAnomalies0
system:
  disguise: { name: A figure facing the wall }
  attributes: { manpower: 1, agility: 2, intelligence: 4, willpower: 5, perception: 6 }
  sanityCost: 3
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  baseSpeed: 10
  resistances: { psychic: 0 }
  body:
    head: 16
    throat: 0
    torso: 20
    eyes: { max: 10, faces: 3, inward: head }
  tactics: >-
    Stands in a corner until it is spoken to. Then it turns round, and shows one person at a time what it saw.
  gmNotes: >-
    <p><strong>The tell.</strong> Every mirror and camera nearby has been smashed, and the dead have their hands
    over their faces. [[/check perception 5]] It is facing the wall, and it is still blinking at you.</p>
    <p><strong>The answer.</strong> It sees each blow coming, so blind it first: a flash grenade stops everything
    that it does. So does shooting out its eyes. Whoever fights with their own eyes shut is safe from it.</p>
    <p><strong>Rating: dangerous at 3.</strong> Facing 3, the five ready characters have someone go down in 72% of
    fights. They win 87%, and a fight lasts about 12 rounds.</p> <p>The rating is the fewest that take someone down
    in half of 200 forecast fights, so a chance is good to about 7 points. The sides start 25 ft apart on open, lit
    ground, with their starting gear. Powers count. Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>One technician was looking through the port when the first containment failed. He has been growing eyes ever
    since, trying to see it some other way. He would like someone to corroborate.</p> <p><strong>Our
    invention.</strong> The draft has no enemies.</p>
items:
  - name: Pleading hands
    type: melee
    img: systems/terminals/assets/icons/grasping-claws.svg
    system:
      key: pleading-hands
      size: none
      damage: 1-4
      description: <p>They go for your eyelids, to hold them open.</p>
  - name: Testimony
    type: ability
    img: systems/terminals/assets/icons/bleeding-eye.svg
    system:
      key: testimony
      sense: sight
      powers:
        - trigger: use
          target: other
          range: 40
          bySense: true
          part: eyes
          unless: blinded
          resist: { attribute: willpower, targetNumber: 7 }
          outcomes:
            - { type: damage, amount: 1d4, part: head, kind: psychic, ignoreArmor: true }
            - { type: sanity, amount: -2 }
        - name: Saw it coming
          trigger: attacked
          part: eyes
          unless: blinded
          outcomes: [{ type: hinder, amount: 1d4 }]
      description: <p>It lasts a second. You are there for much longer.</p>
