_id: theStoker0000000
_key: "!actors!theStoker0000000"
name: The Stoker
type: npc
img: systems/terminals/assets/icons/furnace.svg
folder: folderAnomalies0
system:
  disguise: { name: A glow }
  attributes: { manpower: 5, agility: 1, intelligence: 1, willpower: 4, perception: 1 }
  sanityCost: 4
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  neverDodges: true
  naturalArmor: 3
  baseSpeed: 20
  resistances: { fire: 0 }
  body:
    head: 32
    throat: 0
    torso: 40
    firebox: { max: 12, faces: 1 }
  tactics: >-
    Throws coals to break up a firing line, then wades in with the shovel. It drags the fallen away, toward the
    boiler.
  gmNotes: >-
    <p><strong>The tell.</strong> The paint has blistered along one wall, at the height of a shoulder. [[/check
    perception 7]] Before anything catches, a small iron door swings open in its belly.</p> <p><strong>The
    answer.</strong> Never stand next to it, and spread out. Wreck the firebox and it goes cold: then it is only a
    big man with a shovel. Fire does nothing.</p> <p><strong>Rating: dangerous at 1.</strong> Facing 1, the five
    ready characters have someone go down in 67% of fights. They win 100%, and a fight lasts about 8 rounds.</p>
    <p>The rating is the fewest that take someone down in half of 200 forecast fights, so a chance is good to about
    7 points. The sides start 25 ft apart on open, lit ground, with their starting gear. Powers count. Ambush and
    the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>The boilers were changed to gas in 1974, and nobody went down to tell him. When the coal ran out he burned
    the furniture. The heating has been excellent ever since, and staff turnover is high.</p> <p><strong>Our
    invention.</strong> The draft has no enemies.</p>
items:
  - name: Shovel
    type: melee
    img: systems/terminals/assets/icons/spade.svg
    system:
      key: shovel
      size: none
      damage: 7-12
      description: <p>Its edge is worn bright. It has not touched coal in years.</p>
  - name: Banked fire
    type: ability
    img: systems/terminals/assets/icons/burning-embers.svg
    system:
      key: banked-fire
      uses: { max: 2 }
      powers:
        - name: Furnace breath
          trigger: turnStart
          target: around
          radius: 5
          part: firebox
          outcomes: [{ type: damage, amount: 1d4, kind: fire }]
        - name: Live coals
          trigger: use
          target: around
          radius: 5
          range: 30
          part: firebox
          cost: { uses: 1 }
          resist: { attribute: agility, targetNumber: 9 }
          outcomes:
            - { type: damage, amount: 1d6, kind: fire }
            - { type: condition, key: burning, turns: 3 }
      description: <p>There are faces in it, as there are in any fire. These ones notice you.</p>
