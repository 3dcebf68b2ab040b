_id: acidSweat0000000
_key: "!items!acidSweat0000000"
name: Acid Sweat
type: ability
img: systems/terminals/assets/icons/acid-blob.svg
folder: folderAbilities0
system:
  key: acid-sweat
  powers:
    - trigger: attacked
      meleeOnly: true
      cost: { adrenaline: 1 }
      outcomes:
        - { type: hinder, amount: 2d4 }
        - { type: damage, amount: 1d4, part: leftHand, kind: acid }
        - { type: damage, amount: 1d4, part: rightHand, kind: acid }
  description: >-
    <p>Fear makes you corrosive. When you are attacked in melee, spend 1 adrenaline to put penalty dice on the
    attack. If it lands anyway, each of the attacker's hands takes 1d4.</p> <p><strong>House ruling.</strong> It
    takes no action. You decide after seeing the attack, and before you dodge.</p>
