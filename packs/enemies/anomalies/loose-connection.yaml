_id: looseConnection0
_key: "!actors!looseConnection0"
name: Loose connection
type: npc
img: systems/terminals/assets/icons/lightning-shadow.svg
folder: folderAnomalies0
system:
  disguise: { name: A flicker }
  attributes: { manpower: 1, agility: 4, willpower: 2, perception: 2 }
  sanityCost: 2
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  neverDodges: true
  baseSpeed: 15
  resistances: { shock: 0, fire: 2 }
  plan: none
  body:
    torso: { max: 22, name: Tangle }
    plug: { max: 6, faces: 0, vital: true }
  tactics: >-
    Arcs at whoever carries the most metal, and never goes further from its socket than the flex allows.
  gmNotes: >-
    <p><strong>The tell.</strong> The lights dim in time with a pulse, and everyone's hair lifts. [[/check
    intelligence 7]] One flex leads out of the tangle to the wall.</p> <p><strong>The answer.</strong> Do not touch
    it: the current locks your muscles. Armor is no help. Shoot the plug, or find the fuse box.</p>
    <p><strong>Rating: dangerous at 5.</strong> Facing 5, the five ready characters have someone go down in 95% of
    fights. They win 100%, and a fight lasts about 11 rounds.</p> <p>The rating is the fewest that take someone down
    in half of 200 forecast fights, so a chance is good to about 7 points. The sides start 25 ft apart on open, lit
    ground, with their starting gear. Powers count. Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>An electrician reached into a junction box on Sublevel Two, and the wiring took the pattern of his nerves.
    The rest of him was buried. This part walks about on the ends of its cables, feeling everything.</p>
    <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - name: Arc
    type: firearm
    img: systems/terminals/assets/icons/electric.svg
    system:
      key: arc
      size: none
      natural: true
      damage: 1d6
      damageKind: shock
      piercing: 5
      range: { min: 5, max: 20 }
      description: <p>For as long as it lasts, you feel what he feels.</p>
  - name: Live
    type: ability
    img: systems/terminals/assets/icons/jack-plug.svg
    system:
      key: live
      powers:
        - trigger: struck
          meleeOnly: true
          resist: { attribute: manpower, targetNumber: 9 }
          outcomes:
            - { type: damage, amount: 1d4, part: rightHand, kind: shock, ignoreArmor: true }
            - { type: condition, key: stunned, turns: 1 }
      description: <p>Your hand closes, and will not be told otherwise.</p>
