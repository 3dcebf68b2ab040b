_id: kennelHound00000
_key: "!actors!kennelHound00000"
name: Kennel hound
type: npc
img: systems/terminals/assets/icons/hound.svg
folder: folderMachinesAn
system:
  disguise: { name: Something on four legs }
  attributes: { manpower: 4, agility: 3, willpower: 1, perception: 4 }
  sanityCost: 1
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  baseSpeed: 40
  plan: beast
  body:
    head: 8
    throat: 6
    torso: 12
    leftLeg: { max: 8, name: Forelegs }
    rightLeg: { max: 8, name: Hind legs }
    leftFoot: 0
    rightFoot: 0
    jaw: { max: 5, faces: 1, inward: head }
  tactics: >-
    Hunts in pairs, running down whoever is alone or limping. One holds and the other bites. Will not cross fire.
  gmNotes: >-
    <p><strong>The tell.</strong> [[/check perception 7]] Someone is calling for help round the corner, one word
    over and over, from about knee height.</p> <p><strong>The answer.</strong> Stay together, so that a friend can
    prise it off. With its jaw broken it cannot hold.</p> <p><strong>Rating: dangerous at 7.</strong> Facing 7, the
    five ready characters have someone go down in 57% of fights. They win 99%, and a fight lasts about 11
    rounds.</p> <p>The rating is the fewest that take someone down in half of 200 forecast fights, so a chance is
    good to about 7 points. The sides start 25 ft apart on open, lit ground, with their starting gear. Powers count.
    Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>Bred to track anomalies, and fed on what was left of them. It has stopped barking. Lately it has been trying
    to say its handler's name.</p> <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - tracking
  - name: Bite
    type: melee
    img: systems/terminals/assets/icons/fangs.svg
    system:
      key: bite
      size: none
      damage: 2-6
      powers:
        - name: Lock on
          trigger: hit
          part: jaw
          resist: { attribute: manpower, targetNumber: 7 }
          outcomes: [{ type: condition, key: grabbed }]
      description: <p>The jaw opens a little further than a dog's should.</p>
