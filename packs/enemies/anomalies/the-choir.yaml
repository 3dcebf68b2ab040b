_id: theChoir00000000
_key: "!actors!theChoir00000000"
name: The Choir
type: npc
img: systems/terminals/assets/icons/fleshy-mass.svg
folder: folderAnomalies0
prototypeToken: { width: 2, height: 2 }
system:
  disguise: { name: Voices }
  attributes: { manpower: 3, intelligence: 2, willpower: 5, charisma: 3, perception: 3 }
  sanityCost: 5
  sanity: { max: 6 }
  neverDodges: true
  baseSpeed: 5
  resistances: { psychic: 0 }
  plan: none
  body:
    torso: { max: 60, name: Congregation }
    soprano: { max: 10, faces: 1 }
    alto: { max: 10, faces: 1 }
    bass: { max: 14, faces: 1 }
  tactics: >-
    The soprano never stops. The alto calls in whoever hangs back, and the rest embrace whoever comes close.
  gmNotes: >-
    <p><strong>The tell.</strong> [[/check perception 7]] Two rooms away, somebody in the party has started humming.
    They do not know the tune, and they are in harmony with something.</p> <p><strong>The answer.</strong> Stopped
    ears are proof against all but the bass. Three throats stand clear of the mass, and each one that is shot out
    ends its part. Take the soprano first.</p> <p><strong>Rating: dangerous at 1.</strong> Facing 1, the five ready
    characters have someone go down in 72% of fights. They win 96%, and a fight lasts about 5 rounds.</p> <p>The
    rating is the fewest that take someone down in half of 200 forecast fights, so a chance is good to about 7
    points. The sides start 25 ft apart on open, lit ground, with their starting gear. Powers count. Ambush and the
    Sanity cost of seeing it do not.</p>
  biography: >-
    <p>The whole of the night shift from Sublevel Four, in close harmony. There is no telling now where one leaves
    off. They seem happy. They know your name, and have saved you a part.</p> <p><strong>Our invention.</strong> The
    draft has no enemies.</p>
items:
  - { key: cognitohazard-host, system: { sense: hearing } }
  - name: Embrace
    type: melee
    img: systems/terminals/assets/icons/tentacle-strike.svg
    system:
      key: embrace
      size: none
      damage: 4-9
      reach: 10
      description: <p>There is always room for one more voice.</p>
  - name: Three-part harmony
    type: ability
    img: systems/terminals/assets/icons/sing.svg
    system:
      key: three-part-harmony
      sense: hearing
      powers:
        - name: Descant
          trigger: turnStart
          target: around
          radius: 30
          bySense: true
          part: soprano
          resist: { attribute: willpower, targetNumber: 7 }
          outcomes: [{ type: damage, amount: 1d6, part: head, kind: psychic, ignoreArmor: true }]
        - name: Come and join us
          trigger: use
          target: other
          range: 40
          bySense: true
          part: alto
          resist: { attribute: willpower, targetNumber: 7 }
          outcomes:
            - { type: push, amount: -20 }
            - { type: sanity, amount: -1 }
        - name: The low note
          trigger: struck
          meleeOnly: true
          part: bass
          resist: { attribute: manpower, targetNumber: 7 }
          outcomes: [{ type: condition, key: stunned, turns: 1 }]
      description: <p>You feel it first in your fillings.</p>
