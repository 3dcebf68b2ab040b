_id: sentryGun0000000
_key: "!actors!sentryGun0000000"
name: Sentry gun
type: npc
img: systems/terminals/assets/icons/sentry-gun.svg
folder: folderMachinesAn
system:
  attributes: { agility: 2, perception: 3 }
  sanityCost: 0
  sanity: { max: 0 }
  adrenaline: { max: 0 }
  neverDodges: true
  naturalArmor: 3
  baseSpeed: 0
  resistances: { shock: 2, psychic: 0 }
  plan: machine
  body:
    head: { max: 6, name: Camera }
    torso: { max: 14, name: Housing }
  tactics: >-
    Streams at the nearest thing that moves until the belt is gone. It cannot move or dodge.
  gmNotes: >-
    <p><strong>The tell.</strong> [[/check perception 5]] The far wall is pitted at chest height, and the floor
    before it has been mopped very often.</p> <p><strong>The answer.</strong> Shoot the camera, or roll something
    down the corridor and count: the belt lasts twenty bursts.</p> <p><strong>Rating: dangerous at 7.</strong>
    Facing 7, the five ready characters have someone go down in 70% of fights. They win 100%, and a fight lasts
    about 13 rounds.</p> <p>The rating is the fewest that take someone down in half of 200 forecast fights, so a
    chance is good to about 7 points. The sides start 25 ft apart on open, lit ground, with their starting gear.
    Powers count. Ambush and the Sanity cost of seeing it do not.</p>
  biography: >-
    <p>It tells staff from intruders by a list that was last updated before you were hired. Electricals or Computer
    science will stop it, if you can reach the panel underneath.</p> <p><strong>Our invention.</strong> The draft
    has no enemies.</p>
items:
  - mini-gun
