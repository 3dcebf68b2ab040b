_id: theOverdue000000
_key: "!actors!theOverdue000000"
name: The Overdue
type: npc
img: systems/terminals/assets/icons/tumor.svg
folder: folderAnomalies0
system:
  disguise: { name: A patient }
  attributes: { manpower: 3, willpower: 1, charisma: 1, perception: 1 }
  sanityCost: 3
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  neverDodges: true
  baseSpeed: 15
  resistances: { acid: 0 }
  body:
    head: 10
    throat: 0
    torso: 16
    belly: { max: 12, faces: 6, vital: true, weak: true }
  tactics: >-
    Shuffles toward the largest group with its arms out, asking for help. It is sick on anyone who backs away.
  gmNotes: >-
    <p><strong>The tell.</strong> [[/check intelligence 5]] Its slippers smoke, and each footprint is etched into
    the tiles.</p> <p><strong>The answer.</strong> It is easy to kill, and that is the trap. Do it from more than 10
    ft away, or from behind a door, and never with a blade.</p> <p><strong>Rating: dangerous at 7.</strong> Facing
    7, the five ready characters have someone go down in 53% of fights. They win 100%, and a fight lasts about 7
    rounds. If they shoot at its weak spot, someone goes down in 47%.</p> <p>The rating is the fewest that take
    someone down in half of 200 forecast fights, so a chance is good to about 7 points. The sides start 25 ft apart
    on open, lit ground, with their starting gear. Powers count. Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>Ward C was told that the swelling would go down in nine days. That was in spring. The skin has gone as clear
    as a blister, and when it passes a lamp you can see what is turning over in there.</p> <p><strong>Our
    invention.</strong> The draft has no enemies.</p>
items:
  - name: Bile
    type: firearm
    img: systems/terminals/assets/icons/vomiting.svg
    system:
      key: bile
      size: none
      natural: true
      damage: 1d6
      damageKind: acid
      range: { min: 5, max: 15 }
      description: <p>It apologises afterwards.</p>
  - name: Full term
    type: ability
    img: systems/terminals/assets/icons/acid-blob.svg
    system:
      key: full-term
      powers:
        - trigger: down
          target: around
          radius: 10
          resist: { attribute: agility, targetNumber: 9 }
          outcomes: [{ type: damage, amount: 2d6, kind: acid }]
      description: <p>It looks, for a moment, relieved.</p>
