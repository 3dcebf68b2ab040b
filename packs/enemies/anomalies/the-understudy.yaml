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
    head: 44
    throat: 0
    torso: 48
    leftHand: { max: 36, faces: 0, vital: true, weak: true }
  tactics: >-
    Passes for staff until it is contradicted. Then it calls whoever noticed, in a voice from home, and takes hold
    of them when they come.
  gmNotes: >-
    <p><strong>The tell.</strong> [[/check perception 7]] It breathes only when it remembers to, it never turns its
    back, and its left hand stays in its pocket.</p> <p><strong>The answer.</strong> The person is a costume, and
    the left hand is the animal. No stray shot finds it, so aim. It cannot call anyone whose ears are stopped.</p>
    <p><strong>Rating: dangerous at 1.</strong> Facing 1, the five ready characters have someone go down in 55% of
    fights. They win 100%, and a fight lasts about 10 rounds. If they shoot at its weak spot, someone goes down in
    14%.</p> <p>The rating is the fewest that take someone down in half of 200 forecast fights, so a chance is good
    to about 7 points. The sides start 25 ft apart on open, lit ground, with their starting gear. Powers count.
    Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>SAP-117. It learns a person by watching, and when it has them by heart it goes on in their place. It is very
    good from the front.</p> <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - name: Borrowed hand
    type: melee
    img: systems/terminals/assets/icons/evil-hand.svg
    system:
      key: borrowed-hand
      size: none
      damage: 8-13
      description: <p>It is the right shape until it closes.</p>
  - name: A voice from home
    type: ability
    img: systems/terminals/assets/icons/lips.svg
    system:
      key: a-voice-from-home
      uses: { max: 3 }
      powers:
        - trigger: use
          free: true
          target: other
          range: 30
          cost: { uses: 1 }
          resist: { attribute: willpower, targetNumber: 7 }
          outcomes:
            - { type: push, amount: -25 }
            - { type: sanity, amount: -1 }
      description: <p>Someone you love is cold, and would like you to come here a minute.</p>
