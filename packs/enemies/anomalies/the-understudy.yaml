_id: theUnderstudy000
_key: "!actors!theUnderstudy000"
name: The Understudy
type: npc
img: systems/terminals/assets/icons/duality-mask.svg
folder: folderAnomalies0
system:
  attributes: { manpower: 4, agility: 2, intelligence: 3, willpower: 3, charisma: 4, perception: 2 }
  sanityCost: 4
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  naturalArmor: 2
  body:
    head: 28
    throat: 0
    torso: 32
    hollowBack: { max: 20, faces: 0, vital: true, weak: true }
  tactics: >-
    Passes for staff until it is contradicted, then attacks whoever noticed. It keeps a wall behind it, and repeats
    what its victim last said, in their voice.
  gmNotes: >-
    <p><strong>The tell.</strong> [[/check perception 7]] It breathes only when it remembers to, and it never turns
    its back.</p> <p><strong>The answer.</strong> Surround it. Let only someone who is behind it aim at the hollow
    back, which takes double.</p> <p><strong>Rating: dangerous at 2.</strong> Facing 2, the five ready characters
    have someone go down in 81% of fights. They win 100%, and a fight lasts about 12 rounds. If they shoot at its
    weak spot, someone goes down in 29%.</p> <p>The rating is the fewest that take someone down in half of 200
    forecast fights, so a chance is good to about 7 points. The sides start 25 ft apart on open, lit ground, with
    their starting gear. Powers count. Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>SAP-117. It learns a person by watching, and when it has them by heart it goes on in their place. It is very
    good from the front.</p> <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - name: Borrowed hands
    type: melee
    img: systems/terminals/assets/icons/evil-hand.svg
    system:
      key: borrowed-hands
      size: none
      damage: 7-12
      powers:
        - name: Your own scream
          trigger: hit
          resist: { attribute: willpower, targetNumber: 5 }
          outcomes: [{ type: sanity, amount: -1 }]
      description: <p>They are the right shape until they close.</p>
