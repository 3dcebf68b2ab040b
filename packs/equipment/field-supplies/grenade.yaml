_id: grenade000000000
_key: "!items!grenade000000000"
name: Grenade
type: gear
img: systems/terminals/assets/icons/grenade.svg
folder: folderFieldSuppl
system:
  key: grenade
  size: light
  consumed: true
  powers:
    - trigger: use
      target: around
      radius: 10
      range: 30
      resist: { attribute: agility, targetNumber: 9 }
      outcomes:
        - { type: damage, amount: 2d8 }
  description: >-
    <p>Signed out by the box, and never signed back in. It spares whoever throws it, and none of their friends.</p>
    <p><strong>Our invention.</strong> It is not in the draft.</p>
