_id: convert000000000
_key: "!actors!convert000000000"
name: Convert
type: npc
img: systems/terminals/assets/icons/cultist.svg
folder: folderPeople0000
prototypeToken: { displayName: 30 }
system:
  attributes: { manpower: 2, agility: 2, intelligence: 3, willpower: 4, charisma: 2, perception: 1 }
  sanityCost: 1
  sanity: { max: 0 }
  tactics: >-
    Approaches smiling, badge held out, and fires from arm's length. Opens every cell that she passes.
  biography: >-
    <p>A researcher who listened to her specimen for too long and found that it had a point. There is nothing left
    in her to frighten.</p> <p><strong>Our invention.</strong> The draft has no enemies.</p>
items:
  - occult-knowledge
  - knife
  - pepperbox
