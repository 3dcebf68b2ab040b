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
  naturalArmor: 1
  body: { head: { max: 18 }, throat: { max: 0 }, torso: { max: 28 } }
  tactics: >-
    Passes for staff until it is contradicted, then attacks whoever noticed. It repeats what its victim last said,
    in their voice.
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
      damage: 4-8
      description: <p>They are the right shape until they close.</p>
